import { invalid } from "@/lib/base/problem";
import { SECRET_LIMITS } from "./limits";

// Each of these changes which program runs, what it loads, or where it sends its traffic.
const STEERS_PROGRAMS = new RegExp(
  `^(${[
    "PATH|HOME|SHELL|USER|LOGNAME|PWD|OLDPWD|TMPDIR|TERM|TZ|LANG|LANGUAGE|LC_.*|XDG_.*",
    "IFS|ENV|CDPATH|PS[1-4]|OPTIND|SHELLOPTS|BASHOPTS|BASH_.*|ZDOTDIR|PROMPT_COMMAND|EDITOR|VISUAL|PAGER",
    "LD_.*|DYLD_.*|GLIBC_TUNABLES|GCONV_PATH|LOCPATH|NLSPATH|HOSTALIASES",
    "NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|TLS_.*)|PYTHON[A-Z]+|PERL5?(LIB|OPT)|RUBY(LIB|OPT)|CLASSPATH|.*JAVA_.*OPTIONS",
    "GIT_(SSH|SSH_COMMAND|ASKPASS|EXEC_PATH|EDITOR|PAGER|EXTERNAL_DIFF|PROXY_COMMAND|CONFIG.*|SSL_.*)|SSH_ASKPASS",
    "(HTTPS?|FTP|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|.*_CA_BUNDLE|CURL_HOME|WGETRC|OPENSSL_(CONF|MODULES|ENGINES)",
  ].join("|")})$`,
);

/** The name of the variable that a typed name stands for: "github token" and "{{GITHUB_TOKEN}}" are one. */
export function secretNameOf(typed: string): string {
  const name = typed
    .trim()
    .replace(/^[${]+|\}+$/g, "")
    .trim()
    .replace(/[\s-]+/g, "_")
    .toUpperCase();
  if (!/^[A-Z][A-Z\d_]*$/.test(name) || name.length > SECRET_LIMITS.nameChars) {
    throw invalid(
      "name",
      `A name starts with a letter, and has up to ${SECRET_LIMITS.nameChars} letters, digits and underscores, as GITHUB_TOKEN does.`,
    );
  }
  if (STEERS_PROGRAMS.test(name)) {
    throw invalid("name", `A variable named ${name} changes how programs run. Choose another name.`);
  }
  return name;
}

/** `host` or `host:port`, from either or from a whole address. */
export function secretHostOf(typed: string): string {
  const authority = typed
    .trim()
    .replace(/^[a-z]+:\/\//i, "")
    .replace(/[/?#].*/s, "");
  const url = URL.parse(`http://${authority}`);
  if (!url || !/^([\w.-]+|\[.*\])$/.test(url.hostname)) {
    throw invalid("hosts", "A host is written like api.example.com or example.com:8443, with no wildcard.");
  }
  return url.hostname.replace(/\.$/, "") + (/:\d+$/.exec(authority)?.[0] ?? "");
}
