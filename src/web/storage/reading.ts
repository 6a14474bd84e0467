/** All that `loadReader` loads, in one piece. */
export { is } from 'valibot';
export { progressOf } from '../../learning/add-up.js';
export { readRecord } from '../../learning/read-record.js';
export { fieldsIn } from './fields.js';
export { ActionsSchema, BookmarkSchema, PREFERENCE_FIELDS, SetUpSchema } from './schemas.js';
