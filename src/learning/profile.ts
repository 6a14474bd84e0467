/** Every record belongs to a profile. Whatever was stored before there were any is this one's. */
export const DEFAULT_PROFILE = 'default';
