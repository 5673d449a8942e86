import { Suspense } from 'react';
import { LeaderView } from '../leader/LeaderView.tsx';
import { Boundary } from './Boundary.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { route } from './route.ts';
import { useStore } from './store.ts';
import { VIEWS } from './views.ts';

export function App() {
  const current = useStore(route);
  const View = VIEWS[current.view].Component ?? LeaderView;
  return (
    <div className="page">
      <Header view={current.view} />
      <main>
        <Notices />
        <Boundary key={current.visit}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <View route={current} />
          </Suspense>
        </Boundary>
      </main>
      <Footer />
    </div>
  );
}
