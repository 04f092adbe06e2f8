import { isText, Stored } from '../stored';

const known = new Stored('passphrase', isText);

/** Makes a request with the passphrase that was `typed`, or else with the last one that worked. */
export async function withPassphrase<T>(request: (passphrase?: string) => Promise<T>, typed?: string): Promise<T> {
  const answer = await request(typed ?? known.get() ?? undefined);
  if (typed) known.set(typed);
  return answer;
}
