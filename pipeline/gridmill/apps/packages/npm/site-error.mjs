export class SiteError extends Error {
  constructor(code, message, cause) {
    super(message, { cause });
    this.name = "SiteError";
    this.code = code;
  }
}
