/** A room over HTTP. Each request is authorised, then counted, and only then is its body read. */
import express, { type ErrorRequestHandler, type Request, type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import * as z from 'zod/mini';
import { parseJson } from '../../workers/results/json.ts';
import { Unreadable } from '../../workers/results/limits.ts';
import { checkReport } from '../../workers/results/schema.ts';
import { settingsOf } from '../../web/room/protocol.ts';
import { causeOf } from '../failure.ts';
import { digest, type Keys, matches } from './keys.ts';
import { LIMITS, Refused, type Room } from './room.ts';

export function roomRoutes(room: Room, keys: Keys, joinUrl: () => string): Router {
  const { participant, newcomers, lecturer } = LIMITS.requestsPerMinute;
  // A whole class may come from one address. Newcomers share an allowance, or a new identity would dodge the limit.
  const isKnown = (request: Request) => room.knows(participantOf(request));
  const body = express.text({ type: () => true, limit: LIMITS.bodyBytes });
  const asStudent = [
    holding(keys.token),
    limited((request) => (isKnown(request) ? [participantOf(request), participant] : ['newcomers', newcomers])),
    body,
  ];
  const asLecturer = [holding(keys.lecturer), limited(() => ['lecturer', lecturer]), body];

  const api = Router();
  api.post('/presence', ...asStudent, (request, response) => {
    response.json(room.attend(participantOf(request), read(request, { running: z.boolean() }).running));
  });
  api.post('/results', ...asStudent, (request, response) => {
    const { round, result } = read(request, { round: z.int(), result: z.unknown() });
    response.json(room.post(participantOf(request), round, checkReport(result)));
  });
  api.get('/overview', ...asLecturer, (request, response) => {
    const overview = room.overview(Number(request.query.round) || undefined);
    response.set('Cache-Control', 'private, no-cache').json({ ...overview, joinUrl: joinUrl() });
  });
  api.post('/rounds', ...asLecturer, (request, response) => {
    const { config, problems } = settingsOf(read(request, { query: z.string() }).query);
    if (!config) throw new Refused(400, problems.map(({ message }) => message).join(' '));
    room.startRound(config);
    response.json(room.overview());
  });
  return Router().use('/room', api, explain);
}

function holding(key: string): RequestHandler {
  return (request, _response, next) => {
    if (matches(request.get('Authorization') ?? '', `Bearer ${key}`)) next();
    else next(new Refused(401, 'This link is not valid for this room. Ask for the current one.'));
  };
}

function limited(allowance: (request: Request) => [who: string, perMinute: number]): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    keyGenerator: (request) => allowance(request)[0],
    limit: (request) => allowance(request)[1],
    message: { error: 'Too many requests. Wait a minute.' },
  });
}

/** A device makes up its own secret. Only a hash is kept, so nobody can learn another's, even from the file. */
function participantOf(request: Request): string {
  const secret = request.get('X-Participant') ?? '';
  if (!/^[\w-]{22,64}$/.test(secret))
    throw new Refused(400, 'X-Participant must be 22 to 64 random letters or digits.');
  return digest(secret).toString('hex', 0, 16);
}

function read<Shape extends z.core.$ZodLooseShape>(request: Request, shape: Shape) {
  const { data } = z.object(shape).safeParse(parseJson(request.body ?? ''));
  if (!data) throw new Refused(400, `The request needs a valid ${Object.keys(shape).join(' and ')}.`);
  return data;
}

const explain: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
  const refuse = (status: number, message: string) => response.status(status).json({ error: message });
  if (error instanceof Unreadable) refuse(400, `The request ${error.message}.`);
  else if (error.status === 413) refuse(413, `The request is larger than the limit of ${LIMITS.bodyBytes / 1000} kB.`);
  else if (error.status) refuse(error.status, error.message);
  else {
    console.error(`A request failed, and its device will try again: ${causeOf(error)}`);
    refuse(500, 'The room could not store this.');
  }
};
