/** This script's file name has a hash that changes with any part of the client. */
const SCRIPT = document.querySelector('script[type="module"]')?.getAttribute('src') ?? '';

/** Detects that the server now serves a different version of the client. */
class Version {
  outdated = $state(false);
  dismissed = $state(false);

  get isOffered(): boolean {
    return this.outdated && !this.dismissed;
  }

  async check() {
    try {
      const response = await fetch('/', { cache: 'no-cache' });
      const page = await response.text();
      // A proxy's error page or a Wi-Fi login page must not count as a new version.
      if (response.ok && page.includes('id="too-old"')) this.outdated = !page.includes(SCRIPT);
    } catch {
      // The server is out of reach, and the next check tries again.
    }
  }
}

export const version = new Version();
