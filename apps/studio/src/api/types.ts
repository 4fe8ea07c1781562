export type * from '../../../cli/src/server/api';
