/** Checks one language's translations against their English messages. */
import {
  type CompiledMessage,
  compileMessageOrThrow as compile,
} from "@lingui/message-utils/compileMessage";

type Cases = Record<string, unknown>;

interface Placeholder {
  readonly name: string;
  readonly type?: string;
  readonly cases: readonly string[];
}

function placeholdersOf(message: CompiledMessage): Placeholder[] {
  if (typeof message === "string") return [];
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const { offset: _, ...cases }: Cases = typeof format === "object" ? { ...format } : {};
    const inner = Object.values(cases).flatMap((each) => placeholdersOf(each as CompiledMessage));
    return [{ name, type, cases: Object.keys(cases) }, ...inner];
  });
}

/** Undefined if the text is not valid ICU MessageFormat. */
function parsePlaceholders(text: string): Placeholder[] | undefined {
  try {
    return placeholdersOf(compile(text));
  } catch {
    return undefined;
  }
}

const tagsOf = (text: string): string => [...new Set(text.match(/<\/?\w+>/g))].sort().join("");

/** The counts from 1 to 30 cover every plural form of our languages, except millions and fractions. */
const SAMPLE_COUNTS = Array.from({ length: 30 }, (_, index) => index + 1);

const missingPluralForm = (rules: Intl.PluralRules, cases: readonly string[]): string | undefined =>
  SAMPLE_COUNTS.filter((count) => !cases.includes(`${count}`))
    .map((count) => rules.select(count))
    .find((form) => !cases.includes(form));

export function findTranslationErrors(
  language: string,
  pairs: readonly (readonly [english: string, translation: string])[],
): string[] {
  const rules = new Intl.PluralRules(language);
  // The grammatical forms that this language's nouns define, such as "acc".
  const nounForms = pairs
    .flatMap(([, text]) => parsePlaceholders(text) ?? [])
    .flatMap(({ name, cases }) => (name === "form" ? cases : []));

  function findError(english: string, text: string): string | undefined {
    if (!text) return "is not translated";
    const used = parsePlaceholders(text);
    if (!used) return "has a translation that is not valid ICU MessageFormat";
    if (tagsOf(text) !== tagsOf(english)) return "has other tags in its translation";
    const given = parsePlaceholders(english)?.map(({ name }) => name) ?? [];
    for (const { name, type, cases } of used) {
      const [value = "", form] = name.split("_");
      if (value !== "form" && !given.includes(value)) return `has no {${value}} to give`;
      const isKnownForm = !form || form === "lower" || nounForms.includes(form);
      if (!isKnownForm) return `asks for {${name}}, a form that no noun has`;
      const missingForm = type === "plural" && missingPluralForm(rules, cases);
      if (missingForm) return `lacks the plural form "${missingForm}"`;
    }
    const lost = given.find((value) => !used.some(({ name }) => name.split("_")[0] === value));
    return lost && `has lost {${lost}}`;
  }

  return pairs.flatMap(([english, text]) => {
    const error = findError(english, text);
    return error ? [`"${english}" ${error}`] : [];
  });
}
