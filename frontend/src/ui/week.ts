/** Weeks as the player's locale draws them. Apart from dates.ts, which is in the first download. */
import { locale } from "../language/speech";
import { addDays, weekday } from "./dates";

/** `firstDay` runs from 1 for Monday to 7 for Sunday. */
type WeekInfo = { readonly firstDay: number };

/** For Firefox, which has no week data: where one of our languages is spoken and Sunday leads. */
const SUNDAY_FIRST = "BR CA CO DO GT HN IN JM JP KE MX MZ NI PA PE PH PK PR PT PY SG SV US VE ZA";

function firstDay(): number {
  const place: { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo; region?: string } =
    new Intl.Locale(locale()).maximize();
  const known = place.getWeekInfo?.() ?? place.weekInfo;
  return known?.firstDay ?? (SUNDAY_FIRST.split(" ").includes(place.region ?? "") ? 7 : 1);
}

export const startOfWeek = (day: string): string =>
  addDays(day, -((weekday(day) + 8 - firstDay()) % 7));

/** The seven days of the week that holds this one. */
export function weekOf(day: string): string[] {
  const first = startOfWeek(day);
  return Array.from({ length: 7 }, (_, days) => addDays(first, days));
}
