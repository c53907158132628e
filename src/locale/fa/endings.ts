import type { endings as english } from "../en/endings.ts";

export const endings: typeof english = {
  error: "برنامه با خطای `{error}` ایستاد",
  errorAt: "برنامه در خط {line} با خطای `{error}` ایستاد",
  "limit.steps": "اجرا به سقف {amount} گام رسید.",
  "limit.idle": "اجرا به سقف زمان رسید: {amount} ثانیه بدون هیچ گامی.",
  "limit.time": "اجرا به سقف زمانی {amount} ثانیه رسید.",
  "limit.compile": "کامپایل به سقف زمانی {amount} ثانیه رسید.",
  "limit.memory": "برنامه به سقف حافظه، {megabytes} مگابایت، رسید.",
  "limit.trace": "ثبت اجرا به سقف حافظه‌اش، {megabytes} مگابایت، رسید.",
  "limit.output": "خروجی به سقف {amount} بایت رسید.",
  "limit.depth":
    "عمق بازگشت، یا طول زنجیره‌ی `elif`ها یا عملگرها، از توان موتور اجرا بیشتر شد. این محدودیت ماست، نه ایراد برنامه.",
  noModule: "ماژول `{name}` در دسترس نیست. این‌جا فقط کتابخانه‌ی استاندارد پایتون هست.",
  outOfInput: "برنامه ورودی خواست، ولی ورودی تمام شده بود.",
  emptyLine: "ورودی تمام شده بود، یا خطش خالی بود: `{error}`",
  badCall: "این فراخوانی شدنی نیست: `{reason}`",
  "warning.inputEnded": "برنامه ورودی خواست، ولی ورودی تمام شده بود.",
  "limit.stopped": "اجرا را همین‌جا متوقف کردید.",
  atLine: "خط {line}: {reason}",
  atColumn: "خط {line}، ستون {column}: {reason}",
  warningAt: "هشدار، خط {line}: {reason}",
  "fault.compile": "برنامه کامپایل نمی‌شود: `{message}`",
  "fault.exceptions": "استثناها (`throw`، `try` و `catch`) این‌جا پشتیبانی نمی‌شوند.",
  "fault.policyTrees":
    "افزونه‌های `pb_ds` و `rope` این‌جا پشتیبانی نمی‌شوند. از `set`، `map` یا درخت فنویک استفاده کنید.",
  "fault.threads": "اجرای چندنخی (`thread`) این‌جا پشتیبانی نمی‌شود.",
  "fault.noMain": "برنامه `main` ندارد. آن را اضافه کنید، یا یک فراخوانی مثل `f(1, 2)` بدهید.",
  "fault.compilerCrashed": "حافظه یا پشته‌ی کامپایلر برای این برنامه کم آمد. این محدودیت ماست.",
  "fault.overflow": "سرریز: حاصل `{expression}` برابر `{exact}` است، ولی `{type}` فقط تا `{bound}` جا دارد.",
  "fault.longOverflow":
    "سرریز: حاصل `{expression}` برابر `{exact}` است، ولی `long` این‌جا فقط تا `{bound}` جا دارد. در بیشتر داورها ۶۴ بیتی است؛ `long long` همه‌جا ۶۴ بیت دارد.",
  "fault.shift": "سرریز: نوع `{type}` فقط `{bits}` بیت دارد و نمی‌شود آن را `{count}` بیت شیفت داد.",
  "fault.index": "اندیس `{index}` بیرون از محدوده است: اندازه `{length}` است.",
  "fault.namedIndex": "اندیس `{index}` بیرون از محدوده است: اندازه‌ی `{name}` برابر `{length}` است.",
  "fault.empty": "`{name}` خالی است و عضوی ندارد که خوانده یا برداشته شود.",
  "fault.range": "چیزی بیرون از محدوده است: `{message}`",
  "fault.address":
    "برنامه با اشاره‌گر یا پیمایشگری که مقدار نگرفته یا از محدوده بیرون زده، به حافظه‌ای دست زد که مال خودش نیست.",
  "fault.iterator":
    "پیمایشگری به کار می‌رود که روی هیچ عضوی نیست: یا `end()` است، یا ظرفش خالی است، یا عضوش پاک شده.",
  "fault.scanf": "`scanf` به‌جای نشانی، مقدار گرفته است. `&` جا نیفتاده؟",
  "fault.division": "تقسیم بر صفر: `{left}` بر `0` تقسیم می‌شود.",
  "fault.nullPointer": "اشاره‌گر تهی دنبال می‌شود: مقدارش `nullptr` است و به هیچ `{type}` اشاره نمی‌کند.",
  "fault.recursion":
    "سرریز پشته: `{depth}` فراخوانی تودرتو پشته‌ی `{megabytes} MB` را پر کرده‌اند. آیا بازگشت به حالت پایه می‌رسد؟",
  "fault.stackFull": "سرریز پشته: پشته‌ی `{megabytes} MB` پر شده است.",
  "fault.largeLocal":
    "سرریز پشته: `{name}` در پشته‌ی `{megabytes} MB` جا نمی‌شود. آن را سراسری تعریف کنید، یا از `vector` استفاده کنید.",
  "fault.noReturn": "تابع بی‌آن‌که مقداری برگرداند به پایان رسید.",
  "fault.assertion": "شرط `{condition}` در `assert` برقرار نیست.",
  "fault.library": "کتابخانه‌ی استاندارد برنامه را متوقف کرد: `{message}`",
  "fault.abort": "برنامه با `abort` متوقف شد.",
  "fault.exit": "برنامه با کد `{status}` تمام شد، که داور آن را خطای زمان اجرا می‌شمارد.",
  "warning.long":
    "`{text}` به اندازه‌ی `long` یا `size_t` بستگی دارد، که این‌جا ۳۲ بیت است و در بیشتر داورها ۶۴ بیت. `long long` همه‌جا ۶۴ بیت دارد.",
  "warning.sizeWraps":
    "حاصل `{expression}` در `size_t` جا نمی‌شود، چون بی‌علامت و این‌جا ۳۲ بیتی است. نتیجه `{here}` می‌شود، ولی در بیشتر داورها `{there}`.",
  "warning.unsetRead":
    "`{name}` پیش از آن‌که مقداری بگیرد خوانده می‌شود. در داور ممکن است هر مقداری داشته باشد.",
};
