import type { verdicts as english } from "../en/verdicts.ts";

export const verdicts: typeof english = {
  "bug.how": "به گامی بروید که ناوردا در آن نقض می‌شود و گام‌به‌گام تا علتش برگردید. سپس کد را اصلاح کنید.",
  "bug.mend": "اصلاح کد",
  "bug.check": "آزمودن اصلاح",
  "bug.restore": "از نو",
  "bug.editHint": "نام تابع‌ها و متغیرها را عوض نکنید. اصلاح شما روی ورودی‌های زیادی آزموده می‌شود.",
  "bug.remains": "هنوز درست نشده است: برنامه روی همین ورودی که می‌بینید اشتباه می‌کند.",
  "bug.mended": "درست شد: پاسخ هر {passed} ورودی درست است و هیچ ناوردایی نقض نمی‌شود. {solution}",
  invariant: "ناوردا",
  moreInvariants: "{count} ناوردای دیگر",
  "verdict.waiting": "هنوز بررسی نشده",
  "verdict.holds": "{count} بار بررسی شد و برقرار بود",
  "verdict.partial": "کامل بررسی نشد: {count} بار برقرار بود و {skipped} بار بررسی نشد",
  "verdict.unchecked": "کامل بررسی نشد: این اجرا هرگز به آن نمی‌رسد",
  "verdict.broken": "در گام {step} نقض شد",
  "edit.hint": "نام تابع‌ها و متغیرها را نگه دارید تا درس، کد شما را بسنجد.",
  missingNames: "درس به `{names}` نیاز دارد، که در این کد نیست. پس چیزی سنجیده نمی‌شود و تصویرها خودکارند.",
  "expect.matches": "خروجی درست است.",
  "expect.wrong": "واژه‌ی {token} خروجی `{printed}` است، ولی باید `{expected}` باشد.",
  "expect.missing": "خروجی زود تمام می‌شود: واژه‌ی {token} باید `{expected}` باشد.",
  "expect.extra": "خروجی اضافه دارد: واژه‌ی {token} `{printed}` است و نباید چاپ می‌شد.",
};
