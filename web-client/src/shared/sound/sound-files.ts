const decoded = new Map<string, Promise<AudioBuffer | null>>();

/** A sound file, fetched once. One that can't be fetched or decoded is null, and is tried again when next wanted. */
export function loadSound(audio: AudioContext, url: string): Promise<AudioBuffer | null> {
  const buffer =
    decoded.get(url) ??
    fetch(url)
      .then(async (response) => audio.decodeAudioData(await response.arrayBuffer()))
      .catch(() => {
        decoded.delete(url);
        return null;
      });
  decoded.set(url, buffer);
  return buffer;
}

export async function playSoundFile(audio: AudioContext, url: string) {
  const source = audio.createBufferSource();
  source.buffer = await loadSound(audio, url);
  source.connect(audio.destination);
  if (source.buffer) source.start();
}
