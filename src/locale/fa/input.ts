import type { input as english } from "../en/input.ts";

export const input: typeof english = {
  input: "ورودی",
  examples: "نمونه‌ها",
  random: "تصادفی",
  "input.integer": "`{name}` باید عددی صحیح از {min} تا {max} باشد، نه `{typed}`.",
  "input.empty": "`{name}` خالی است؛ عددی صحیح از {min} تا {max} بنویسید.",
  "input.unknown": "ورودی‌ای به نام `{name}` نداریم. ورودی‌ها این‌هاست: `{names}`.",
  "input.twice": "`{name}` دو بار داده شده است.",
  "input.edge":
    "`{name}`: یال {position}، یعنی `{typed}`، باید سه عدد صحیح باشد: دو رأس و یک وزن، مثل `0 1 4`. یال‌ها را با ویرگول یا خط تازه از هم جدا کنید.",
  "input.vertex": "`{name}`: در یال {position}، یعنی `{typed}`، هر رأس باید از {min} تا {max} باشد.",
  "input.weight": "`{name}`: وزن یال {position}، یعنی `{typed}`، باید از {min} تا {max} باشد.",
  "input.negative":
    "`{name}`: یال {position}، یعنی `{typed}`، وزن منفی دارد. وزن‌ها باید از {min} تا {max} باشند.",
  "input.edges": "`{name}` حداکثر {max} یال می‌پذیرد، نه {count} یال.",
  "input.pair":
    "`{name}`: یال {position}، یعنی `{typed}`، باید دو رأس باشد، مثل `0 1`. یال‌ها را با ویرگول یا خط تازه از هم جدا کنید.",
  "input.header":
    "`{name}`: خط اول، اگر `n m` باشد، از {promised} یال خبر می‌دهد، ولی پس از آن {count} یال آمده است. اگر خودش یال است، وزنش را بنویسید.",
  "input.vertices": "`{name}` از ۱ تا {max} رأس می‌پذیرد، نه {count} رأس.",
  "input.renumbered":
    "رأس‌های شما از ۱ شماره خورده‌اند و برنامه از ۰ می‌شمارد؛ پس شماره‌ی هر رأس این‌جا یکی کمتر است.",
  "input.item": "`{name}`: عضو {position}، یعنی `{typed}`، باید عددی صحیح از {min} تا {max} باشد.",
  "input.items": "`{name}` از {min} تا {max} عدد می‌پذیرد، نه {count} عدد.",
  "input.rows":
    "`{name}` از {min} تا {max} ردیف می‌پذیرد، نه {count} ردیف. ردیف‌ها را با ویرگول یا خط تازه از هم جدا کنید.",
  "input.rowWidth":
    "`{name}`: ردیف {position}، یعنی `{typed}`، باید {width} عدد داشته باشد. ردیف‌ها را با ویرگول یا خط تازه از هم جدا کنید.",
  "input.rowItem":
    "`{name}`: در ردیف {position}، یعنی `{typed}`، هر عضو باید عددی صحیح از {min} تا {max} باشد.",
  "input.letter": "در `{name}` فقط حرف لاتین، رقم و `_` می‌تواند بیاید، نه `{typed}`.",
  "input.control": "`{name}` باید یک خط متن باشد و `{typed}` نداشته باشد.",
  "input.letters": "`{name}` از {min} تا {max} کاراکتر می‌پذیرد، نه {count} کاراکتر.",
  "input.premise": "`{name}`: {reason}",
  "input.seed": "`{name}` یک بذر می‌گیرد، یعنی عددی صحیح از ۰ تا {max}، نه `{typed}`.",
  "input.step": "`{name}` باید شماره‌ی یک گام (از ۱) یا `last` باشد، نه `{typed}`.",
  "input.choice": "`{name}` باید یکی از `{choices}` باشد، نه `{typed}`.",
  "input.contest": "ورودی مسابقه در قالب `{form}`، با {n} رأس و {m} یال.",
  "input.list": "فهرست ساده‌ی {m} یال، با شماره‌ی رأس‌ها از ۰.",
  "input.noStart": "این درس رأس آغاز ندارد، پس `s` کنار گذاشته شد.",
  "input.start": "`{name}`: رأس آغاز باید از {min} تا {max} باشد، نه {s}.",
  "input.lone":
    "`{name}`: خط `{typed}` نه یال است و نه رأسی بی‌یال، و شمارها هم با `n m` مسابقه‌ها نمی‌خواند. آن‌ها را بررسی کنید یا آن خط را بردارید.",
  "input.ambiguous": "`{name}` را به بیش از یک شکل می‌شود خواند. منظورتان کدام است؟",
  "input.reading": "- {how} برای این حالت بنویسید `{typed}`",
};
