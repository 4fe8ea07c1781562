export { openPostgresStore, type PostgresPool, type PostgresStore, type PostgresStoreOptions } from './store.js';
