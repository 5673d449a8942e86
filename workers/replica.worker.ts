import { serve } from './pool/serve.ts';
import { ReplicaApi } from './replica/api.ts';

serve(new ReplicaApi());
