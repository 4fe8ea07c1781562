export type * from '../../../../packages/server/src/api';
