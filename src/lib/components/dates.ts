/** "25 Dec", with the year when it is not this one. `Intl` would take a tenth of a launch to start. */
export function shortDate(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(' ');
  return `${Number(day)} ${month}${Number(year) === new Date().getFullYear() ? '' : ` ${year}`}`;
}
