/** The film has no voice, so it needs its captions. WebKit ignores `default` unless the system asks for them. */
export function showCaptions(): void {
  const captions = document.querySelector<HTMLTrackElement>("video.film track[default]");
  if (captions) captions.track.mode = "showing";
}
