/** The name of this script holds a hash of the whole client. */
const SCRIPT = document.querySelector('script[type="module"]')?.getAttribute('src') ?? '';

/** Notices that the server has another client than the one that is running. */
class Version {
  outdated = $state(false);

  async check() {
    try {
      const response = await fetch('/', { cache: 'no-cache' });
      const page = await response.text();
      // A proxy's error page or a Wi-Fi login page is no new version.
      if (response.ok && page.includes('id="too-old"')) this.outdated = !page.includes(SCRIPT);
    } catch {
      // The next check will tell.
    }
  }
}

export const version = new Version();
