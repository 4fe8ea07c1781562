import { openStore } from '../../../packages/store-sqlite/dist/index.js';
import { create as createPlain } from './mull.mjs';

export const create = (job) => createPlain(job, openStore(`${process.env.SCRATCH}/${process.pid}.db`).journal);
