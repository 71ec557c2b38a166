let audio: AudioContext | undefined;

/** The quiet knock of a stone on wood: two short tones, so there is no file to download. */
export function knock() {
  // Browsers refuse sound before the user has touched the page.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const now = audio.currentTime;
  for (const [pitch, volume, seconds] of [
    [420, 0.14, 0.07],
    [1900, 0.06, 0.025],
  ]) {
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const gain = new GainNode(audio);
    gain.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(0.001, now + seconds);
    tone.connect(gain).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }
}
