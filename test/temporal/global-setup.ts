import { startServer } from './processes.mjs';

export default async function setup(project) {
  const { address, stop } = await startServer();
  project.provide('address', address);
  return stop;
}
