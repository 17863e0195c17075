/** Amazon's skill service, as far as the ASK CLI's `deploy`, `dialog` and our `smapi` commands use it. */
import { randomUUID } from 'node:crypto';
import { createAdaptorServer } from '@hono/node-server';
import { strFromU8, unzipSync } from 'fflate';
import { Hono } from 'hono';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import { spokenText } from '../../src/cli/spoken-text.ts';
import { schemaErrors } from '../infra/amazon-schema.ts';
import { openEcho, profiled } from './echo.ts';

export async function startSkillService(lambda) {
  const skills = new Map();
  const products = new Map();
  /** How many of the next calls of each kind go wrong. */
  const faults = { imports: 0, simulations: 0, associations: 0, throttles: 0 };
  const isFaulty = (kind) => faults[kind] > 0 && faults[kind]-- > 0;
  /** The lines that were profiled, and what is chosen for some of them in place of the simulator's choice. */
  const profiler = { asked: [], choices: new Map() };
  const uploads = new Map();
  const results = new Map();
  const changes = [];
  /** A device and a player for each locale, so that locales can be replayed side by side. */
  const echoes = new Map();

  const app = new Hono();
  const missing = (c) => c.json({ message: `There is no ${c.req.path}` }, 404);
  const remember = (result) => {
    const id = randomUUID();
    results.set(id, { id, ...result });
    return id;
  };
  app.notFound(missing);
  app.post('/auth/o2/token', (c) => c.json({ access_token: 'local', refresh_token: 'local', expires_in: 3600 }));
  app.use(async (c, next) => {
    if (c.req.method !== 'GET') changes.push(`${c.req.method} ${c.req.path}`);
    const skillId = /amzn1\.ask\.skill\.[^/]+/.exec(c.req.path)?.[0];
    return skillId && !skills.has(skillId) ? missing(c) : next();
  });

  app.post('/v1/skills/uploads', (c) =>
    c.json({ uploadUrl: new URL(`/uploads/${randomUUID()}`, c.req.url).href }, 201),
  );
  app.put('/uploads/:id', async (c) => {
    uploads.set(c.req.url, unzipSync(new Uint8Array(await c.req.arrayBuffer())));
    return c.body(null, 200);
  });
  app.on('POST', ['/v1/skills/imports', '/v1/skills/:skill/imports'], async (c) => {
    const skillId = c.req.param('skill') ?? `amzn1.ask.skill.${randomUUID()}`;
    const { errors, ...contents } = readPackage(uploads.get((await c.req.json()).location));
    if (isFaulty('imports')) errors.push('The model did not build');
    skills.set(skillId, { ...skills.get(skillId), ...(errors.length === 0 && contents) });
    const status = errors.length > 0 ? 'FAILED' : 'SUCCEEDED';
    const id = remember({ status, errors: errors.map((message) => ({ message })), skill: { skillId, resources: [] } });
    return c.body(null, 202, { location: `/v1/skills/imports/${id}` });
  });
  app.get('/v1/skills/imports/:id', (c) => c.json(results.get(c.req.param('id'))));

  const STAGE = '/skills/:skill/stages/development';
  const skillOf = (c) => skills.get(c.req.param('skill'));
  app.get(`/v1${STAGE}/manifest`, (c) => c.json({ manifest: skillOf(c).manifest }));
  app.get(`/v1${STAGE}/enablement`, (c) => (skillOf(c).isEnabled ? c.body(null, 204) : missing(c)));
  app.put(`/v1${STAGE}/enablement`, (c) => {
    skillOf(c).isEnabled = true;
    return c.body(null, 204);
  });

  app.post(`/v2${STAGE}/simulations`, async (c) => {
    if (isFaulty('simulations')) return c.json({ message: 'Another simulation is in progress' }, 409);
    const { input, device, session } = await c.req.json();
    if (session) {
      await echoes.get(device.locale)?.close();
      const skill = await lambda.functionAt(skillOf(c).manifest.apis.custom.endpoint.uri, device.locale);
      echoes.set(device.locale, await openEcho(skill, c.req.param('skill'), device.locale));
    }
    const echo = echoes.get(device.locale);
    const failed = ({ message }) => ({ status: 'FAILED', result: { error: { message } } });
    return c.json({ id: remember(await echo.hear(input.content).then(simulated, failed)), status: 'IN_PROGRESS' });
  });
  app.get(`/v2${STAGE}/simulations/:id`, (c) => c.json(results.get(c.req.param('id'))));

  app.post(`/v1${STAGE}/interactionModel/locales/:locale/profileNlu`, async (c) => {
    if (isFaulty('throttles')) return c.json({ message: 'Rate exceeded' }, 429);
    const { utterance } = await c.req.json();
    if (profiler.choices.get(utterance) === null) return c.json({ message: 'Token expired' }, 401);
    profiler.asked.push(utterance);
    const selectedIntent = profiler.choices.get(utterance) ?? (await profiled(utterance, c.req.param('locale')));
    const answer = { sessionEnded: false, selectedIntent, consideredIntents: [] };
    const errors = schemaErrors('v1.skill.evaluations.ProfileNluResponse', {
      ...answer,
      selectedIntent: undefined,
      consideredIntents: [selectedIntent],
    });
    return errors.length > 0 ? c.json({ message: errors.join() }, 400) : c.json(answer);
  });

  const saveProduct = async (c, productId) => products.set(productId, (await c.req.json()).inSkillProductDefinition);
  app.post('/v1/inSkillProducts', async (c) => {
    const productId = `amzn1.adg.product.${randomUUID()}`;
    await saveProduct(c, productId);
    return c.json({ productId }, 201);
  });
  app.put('/v1/inSkillProducts/:product/stages/development', async (c) => {
    await saveProduct(c, c.req.param('product'));
    return c.body(null, 204);
  });
  app.put('/v1/inSkillProducts/:product/skills/:skill', (c) => {
    if (isFaulty('associations')) return c.json({ message: 'Not now' }, 400);
    skillOf(c).productIds = [c.req.param('product')];
    return c.body(null, 204);
  });
  app.get(`/v1${STAGE}/inSkillProducts`, (c) => {
    const summaryOf = (productId) => ({ productId, referenceName: products.get(productId).referenceName });
    return c.json({ inSkillProductSummaryList: (skillOf(c).productIds ?? []).map(summaryOf) });
  });

  const { url, close } = await listenOnLoopback(createAdaptorServer(app));
  const closeAll = () => Promise.all([close(), ...[...echoes.values()].map((echo) => echo.close())]);
  return { url, skills, products, faults, profiler, changes, close: closeAll };
}

/** Holds a package to Amazon's schemas. One that names no product detaches it, as Amazon's service is said to. */
function readPackage(files) {
  const json = (path) => files[path] && JSON.parse(strFromU8(files[path]));
  const { manifest } = json('skill.json');
  const locales = Object.keys(manifest.publishingInformation.locales);
  const models = Object.fromEntries(locales.map((locale) => [locale, json(`interactionModels/custom/${locale}.json`)]));
  const errors = [
    ...schemaErrors('v1.skill.Manifest.SkillManifestEnvelope', { manifest }),
    ...locales.flatMap((locale) => schemaErrors('v1.skill.interactionModel.InteractionModelData', models[locale] ?? 0)),
  ];
  return { manifest, models, productIds: json('isps/isps.json')?.associations ?? [], errors };
}

const simulated = ({ response }) => ({
  status: 'SUCCESSFUL',
  result: {
    alexaExecutionInfo: { alexaResponses: [{ content: { caption: spokenText(response) } }] },
    skillExecutionInfo: { invocations: [{ invocationResponse: { body: response } }] },
  },
});
