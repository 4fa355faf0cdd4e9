// Whether this device tells the time in twelve hours. A page's first question to Intl takes as long as its first draw,
// so a start goes by the answer that was kept with the remembered screen, and asks once it is up.

let kept;

export const usesTwelveHours = () => !new Date(2000, 0, 1, 13).toLocaleTimeString().includes("13");
export const recallHours = (twelve) => (kept = twelve);
export const usedTwelveHours = () => kept ?? usesTwelveHours();
