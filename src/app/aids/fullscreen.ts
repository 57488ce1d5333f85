/** Wires each Fullscreen button. They stay hidden where the browser has no such thing, as on an iPhone. */
export function offerFullscreen(): void {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

  for (const button of document.querySelectorAll<HTMLElement>('.fullscreen')) {
    button.hidden = !document.fullscreenEnabled;
    // A browser refuses unless a real key, click or touch asked for it, and then nothing changes.
    button.onclick = () => toggle().catch(() => {});
    document.addEventListener('fullscreenchange', () => {
      button.textContent = document.fullscreenElement ? 'Leave fullscreen' : 'Fullscreen';
    });
  }
}
