/** What is wrong with one language's translations. */
import {
  type CompiledMessage,
  compileMessageOrThrow as compile,
} from "@lingui/message-utils/compileMessage";

type Branches = Record<string, unknown>;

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
    const { offset: _, ...branches }: Branches = typeof format === "object" ? { ...format } : {};
    const inner = Object.values(branches).flatMap((each) =>
      placeholdersOf(each as CompiledMessage),
    );
    return [{ name, type, cases: Object.keys(branches) }, ...inner];
  });
}

function parsed(text: string): Placeholder[] | undefined {
  try {
    return placeholdersOf(compile(text));
  } catch {
    return undefined;
  }
}

const tagsOf = (text: string): string => [...new Set(text.match(/<\/?\w+>/g))].sort().join("");

/** Every language here has shown all its forms by then, but for those of millions and fractions. */
const COUNTS = Array.from({ length: 30 }, (_, at) => at + 1);

const lackingForm = (rules: Intl.PluralRules, cases: readonly string[]): string | undefined =>
  COUNTS.filter((count) => !cases.includes(`${count}`))
    .map((count) => rules.select(count))
    .find((form) => !cases.includes(form));

export function findTranslationErrors(
  language: string,
  pairs: readonly (readonly [english: string, translation: string])[],
): string[] {
  const rules = new Intl.PluralRules(language);
  const nounForms = pairs
    .flatMap(([, text]) => parsed(text) ?? [])
    .flatMap(({ name, cases }) => (name === "form" ? cases : []));

  function faultOf(english: string, text: string): string | undefined {
    if (!text) return "is not translated";
    const used = parsed(text);
    if (!used) return "has a translation that is not valid ICU MessageFormat";
    if (tagsOf(text) !== tagsOf(english)) return "has other tags in its translation";
    const given = parsed(english)?.map(({ name }) => name) ?? [];
    for (const { name, type, cases } of used) {
      const [value = "", form] = name.split("_");
      if (value !== "form" && !given.includes(value)) return `has no {${value}} to give`;
      if (form && !nounForms.includes(form)) return `asks for {${name}}, a form that no noun has`;
      const lacking = type === "plural" && lackingForm(rules, cases);
      if (lacking) return `lacks the plural form "${lacking}"`;
    }
    const lost = given.find((value) => !used.some(({ name }) => name.split("_")[0] === value));
    return lost && `has lost {${lost}}`;
  }

  return pairs.flatMap(([english, text]) => {
    const fault = faultOf(english, text);
    return fault ? [`"${english}" ${fault}`] : [];
  });
}
