/** A first visit has nothing stored, so what checks and adds up stored data loads only once there is some. */
export const loadReader = () => import('./reading.js');
