import type { playground as english } from "../en/playground.ts";

export const playground: typeof english = {
  myProgram: "یک برنامه، گام‌به‌گام",
  programs: "برنامه‌ها",
  run: "اجرا",
  stop: "توقف",
  edit: "ویرایش",
  edited: "ویرایش‌شده",
  restore: "کد درس",
  backToRun: "بازگشت",
  share: "کپی لینک",
  drafts: "پیش‌نویس‌ها",
  "draft.forked": "این پیش‌نویس در تب دیگری هم تغییر کرده است. هر دو در «{menu}» هستند.",
  "draft.textLost": "مرورگر یکی از متن‌های بلند این پیش‌نویس را دیگر ندارد و جای آن خالی است.",
  "draft.notKept": "مرورگر جا ندارد که همه‌ی این پیش‌نویس را نگه دارد. پیش از رفتن آن را کپی کنید.",
  repair: "درستش کن و اجرا کن",
};
