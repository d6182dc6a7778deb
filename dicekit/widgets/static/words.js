// The learner's language. The page, or in Jupyter the Library widget, sets it before this loads.

const { tag = "en", direction = "ltr", words = {} } = window.dicekitWording ?? {};
export const LANGUAGE = { lang: tag, dir: direction };

// The message must be written out in the call, in double quotes, or it will not be extracted.
export function tr(message, values = {}) {
  return (words[message] ?? message).replace(/\{(\w+)\}/g, (place, name) => values[name] ?? place);
}

export const sentences = (...parts) => parts.filter(Boolean).join(tag.startsWith("zh") ? "" : " ");

// A translation is only ever text.
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt()};`);
