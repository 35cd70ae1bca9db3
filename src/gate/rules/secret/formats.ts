/** Credentials that their issuer made recognisable. Where a pattern has a group, that is the secret part. */
export const TOKEN_FORMATS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ["a GitHub token", /\bgh[pousr]_([A-Za-z0-9]{30,255})\b/g],
  ["a GitHub token", /\bgithub_pat_(\w{50,255})/g],
  ["a GitLab token", /\bgl(?:pat|dt|rt|ptt)-([\w-]{20,255})/g],
  ["an AWS access key", /\b(?:AKIA|ASIA)([A-Z0-9]{16})\b/g],
  ["an Anthropic API key", /\bsk-ant-[a-z]{2,8}\d\d-([\w-]{20,255})/g],
  ["an OpenAI API key", /\bsk-(?:proj|svcacct|admin|or-v1)-([\w-]{20,255})/g],
  ["an API key", /(?<![\w-])sk-([A-Za-z0-9]{32,255})\b/g],
  ["a Stripe key", /\b(?:[sr]k_live|whsec)_([A-Za-z0-9]{16,255})/g],
  ["a Slack token", /\b(?:xox[abeoprs]|xapp)-(\d[A-Za-z0-9-]{20,255})/g],
  ["a Slack webhook", /hooks\.slack\.com\/(?:services|workflows)\/T\w{5,20}\/\w{5,20}\/([\w/]{20,80})/g],
  ["a Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/([\w-]{50,100})/g],
  ["a Google API key", /\bAIza([\w-]{33,39})(?![\w-])/g],
  ["a Google OAuth secret", /\b(?:GOCSPX-|ya29\.)([\w-]{24,255})/g],
  ["an Azure key", /\b(?:Account|SharedAccess)Key=([A-Za-z0-9+/]{40,100})/g],
  ["an npm token", /\bnpm_([A-Za-z0-9]{34,40})\b/g],
  ["a PyPI token", /\bpypi-AgE([\w-]{50,255})/g],
  ["a RubyGems key", /\brubygems_([a-f0-9]{48})\b/g],
  ["a Docker Hub token", /\bdckr_pat_([\w-]{24,64})/g],
  ["a Hugging Face token", /\bhf_([A-Za-z0-9]{32,40})\b/g],
  ["a Groq API key", /\bgsk_([A-Za-z0-9]{48,60})\b/g],
  ["a SendGrid key", /\bSG\.([\w-]{20,24}\.[\w-]{39,50})/g],
  ["a Twilio key", /\bSK([a-f0-9]{32})\b/g],
  ["a Shopify token", /\bshp(?:at|ca|pa|ss)_([a-fA-F0-9]{32})\b/g],
  ["a DigitalOcean token", /\bdo[por]_v1_([a-f0-9]{64})\b/g],
  ["a Databricks token", /\bdapi([a-f0-9]{32})\b/g],
  ["an Atlassian token", /\bATATT3([\w=-]{50,255})/g],
  ["a Linear API key", /\blin_api_([A-Za-z0-9]{40})\b/g],
  ["a Vault token", /\bhv[sb]\.([\w-]{24,255})/g],
  ["a Telegram bot token", /\b\d{8,10}:AA([\w-]{33})(?![\w-])/g],
  ["an age secret key", /\bAGE-SECRET-KEY-1([A-Z0-9]{58})\b/g],
];

/** The header with key material after it, on later lines or behind escaped line ends. The header alone is no secret. */
export const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\s\S]){0,200}?([A-Za-z0-9+/]{32}(?:[A-Za-z0-9+/=\s]|\\[rn]){0,400})/g;

export const JSON_WEB_TOKEN = /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.([\w-]{20,700})/g;

export const URL_PASSWORD = /:\/\/[^\s:@/"'`]{0,64}:([^\s@/"'`]{6,128})@([\w.-]{1,253})/g;

export const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w.~+/-]{20,500}=*)/g;

const SECRET_WORD =
  "pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|master|auth|app|license)[_.-]?key(?:_base)?";

/** `name = value` in any notation. Groups: the telling word, the quote if any, the value. */
export const ASSIGNMENT = new RegExp(
  `(${SECRET_WORD})["'\\]]{0,2}(?:: ?&?[a-z]{3,6}| string)?[ \\t]{0,40}(?::=|=>|[:=>]|(?<=["']),)[ \\t]{0,40}[bu@]?(["'\`]?)([^\\s"'\`;<]{8,500})\\2`,
  "gi",
);
