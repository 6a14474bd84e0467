// The oldest browsers that the game plays on. The build, the lint and a test all go by this.
import compat from '@mdn/browser-compat-data/forLegacyNode';

const OLDEST = { safari: 15, firefox: 115, chrome: 100 };

export const BUILD_TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);

/** Whether a feature in MDN's data came to one of them too late. One that never came is not counted. */
export const isTooNew = (feature) =>
  Object.entries(OLDEST).some(([name, oldest]) => {
    const versions = [feature?.__compat?.support[name] ?? []]
      .flat()
      .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
      .map(({ version_added }) => Number.parseFloat(String(version_added).replace('≤', '')));
    return versions.length > 0 && Math.min(...versions) > oldest;
  });

export { compat };
