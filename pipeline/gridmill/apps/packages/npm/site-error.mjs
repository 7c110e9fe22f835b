export class SiteError extends Error {
  constructor(code, message, cause, edition) {
    super(message, { cause });
    this.name = "SiteError";
    this.code = code;
    this.edition = edition;
  }
}
