/** Seconds for which a message must have been away before it is worth saying again. */
const STALE_AFTER = 5;

/**
 * Gives a function that picks, from the messages on the screen, those that have just appeared.
 * One that differs only in its numbers is the same message, so a countdown is said once.
 */
export function createNews(): (messages: readonly string[], seconds: number) => string[] {
  const secondsAway = new Map<string, number>();
  return (messages, seconds) => {
    for (const [gist, away] of secondsAway) {
      if (away > STALE_AFTER) secondsAway.delete(gist);
      else secondsAway.set(gist, away + seconds);
    }
    return messages.filter((message) => {
      const gist = message.replaceAll(/\d[\d,.]*/g, '#');
      const isNew = message !== '' && !secondsAway.has(gist);
      secondsAway.set(gist, 0);
      return isNew;
    });
  };
}
