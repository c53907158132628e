import type { en } from "./terminal-en.ts";

export const fa: Record<keyof typeof en, string> = {
  "cli.repair": "`--repair` نسخه‌ی درست‌شده را اجرا می‌کند.",
  "cli.printed": "{pages} صفحه در `{path}` نوشته شد.",
  "cli.noSteps": "`{path}` هیچ گامی ندارد، پس چیزی برای چاپ نیست.",
  "cli.noInput":
    "برنامه ورودی می‌خواند. با `--stdin FILE` یک پرونده به آن بدهید، یا با `--stdin -` خروجی دستوری دیگر را.",
  "cli.url": "`--url` باید نشانی وبی مثل `https://example.org/book/` باشد، نه `{typed}`.",
  "cli.lessonOnly": "`{name}` برای درس است، ولی `{path}` یک پرونده است.",
  "cli.fileOnly": "`{name}` برای پرونده است، ولی `{path}` یک درس است.",
  "cli.pdf": "`-o` نام یک PDF است و باید به `.pdf` ختم شود، نه `{path}`.",
  "cli.result": "نتیجه: `{value}`",
  "cli.steps": "{total} گام: {call} فراخوانی، {line} خط، {return} بازگشت",
  "cli.events": "{name}: {count}",
  "cli.listing": "`--listing` یک برنامه‌ی پایتون یا `C++` می‌گیرد، ولی `{path}` هیچ‌کدام نیست.",
  "cli.listingCode": "`{path}` به زبان `{language}` نیست، که `--code` خواسته است.",
  "cli.noListing": "درس `{name}` کدی به زبان `{language}` ندارد.",
  "cli.output": "`-o` نام یک اجرای ذخیره‌شده است و باید به `.gaam` یا `.html` ختم شود، نه `{path}`.",
  "cli.lines": "خط‌ها: `{lines}`",
  "cli.serving": "کتاب در این نشانی است: {url}",
  "cli.built": "{count} پرونده در `{path}` نوشته شد.",
  "cli.lesson": "درسی به نام `{name}` نیست. درس‌ها این‌هاست: `{names}`.",
  "cli.assignment": "`{typed}` ورودی نیست. آن را به شکل `NAME=VALUE` بنویسید، مثل `k=3`.",
  "cli.either": "یا `{one}` را بدهید یا `{other}` را، نه هر دو را.",
  "cli.notFor": "`{name}` برای `{problem}` کاربرد ندارد.",
  "cli.picture": "`-o` نام یک تصویر را می‌گیرد که به `.png` یا `.svg` ختم می‌شود، نه `{path}`.",
  "cli.cell": "`--cell` یک سطر و یک ستون می‌گیرد، مثل `3,5`، نه `{typed}`.",
  "cli.tiles": "{count} کاشی.",
  "cli.wrote": "`{path}` نوشته شد.",
  "cli.largeSvg": "برای SVG، `k` باید از ۰ تا {max} باشد. به‌جایش PNG بگیرید.",
  "cli.largeBoard": "صفحه برای نمایش در این‌جا بزرگ است؛ از `--json`، `--cell` یا `-o` استفاده کنید.",
  "cli.positive": "`{name}` باید عددی بزرگ‌تر از ۰ باشد، نه `{typed}`.",
  "cli.fileKind": "`{path}` نه برنامه است (`.py` یا `.cpp`) و نه اجرای ذخیره‌شده (`.gaam`).",
  "cli.savedOnly": "`{name}` برای برنامه است، ولی `{path}` یک اجرای ذخیره‌شده است.",
  "cli.call":
    "`--call` باید عبارتی به زبان `{language}` باشد که برنامه بتواند حسابش کند، مثل `f(1, 2)`: `{reason}`",
  "cli.base": "`--base` باید مسیری مثل `/book/` باشد، نه `{typed}`.",
  "cli.port": "درگاه `{port}` مشغول است. با `--port` درگاه دیگری انتخاب کنید.",
  "cli.listen": "روی درگاه `{port}` نمی‌شود گوش داد: `{reason}`",
  "cli.occupied": "در `{path}` پرونده‌هایی هست که گام ننوشته است. پوشه‌ای تازه یا خالی انتخاب کنید.",
  "file.missing": "در `{path}` پرونده یا پوشه‌ای نیست.",
  "file.read": "`{path}` خوانده نشد: `{reason}`",
  "file.write": "`{path}` نوشته نشد: `{reason}`",
  "cli.exists": "`{path}` از قبل هست. نام دیگری انتخاب کنید.",
  "cli.created": "`{paths}` نوشته شد. درس را با `gaam serve {dir}` ببینید.",
  "cli.sound": "✓ `{slug}`: {runs} اجرا، بدون اشکال.",
  "cli.unsound": "✗ `{slug}`: {count} اشکال.",
  "cli.network": "در همین شبکه: {url}",
  "cli.noUrl": "موتورهای جست‌وجو در `sitemap.xml` نشانی کامل می‌خواهند: هنگام انتشار `--url` را بدهید.",
  "cli.foreign":
    "سایت به `{path}` نیاز دارد، ولی آن را «گام» ننوشته است. جابه‌جایش کنید یا پوشه‌ی دیگری بدهید.",
  "cli.page": "`-o` نام یک صفحه‌ی وب است و به `.html` ختم می‌شود، نه `{path}`.",
  "book.empty": "در `{path}` درسی نیست. با `gaam new NAME --dir {path}` یکی بسازید.",
  "live.title": "درس اشکال دارد",
  "live.how": "پرونده را که ذخیره کنید، این صفحه دوباره بار می‌شود.",
  "mistake.slug":
    "`{name}` نمی‌تواند نام درس باشد. از حرف و رقم و خط تیره استفاده کنید؛ `playground` و `offline` هم مجاز نیستند.",
  "mistake.noListing": "درس برنامه ندارد. آن را در `listing.py` یا `listing.cpp` بنویسید.",
  "mistake.noText": "درس متن ندارد. آن را در `fa.md` یا `en.md` بنویسید.",
  "mistake.frontMatter":
    "پرونده سرآیند ندارد. در ابتدای آن یک خط `---`، سپس `title: …` و دوباره `---` بنویسید.",
  "mistake.yaml":
    'این خط YAML درستی نیست: `{reason}`. تورفتگی را با فاصله بدهید، و متنی را که دونقطه دارد یا با علامت شروع می‌شود میان `"` بگذارید.',
  "mistake.twice": "این نام دو بار آمده است. یکی را حذف کنید.",
  "mistake.missingKey": "`{name}` نیامده است. آن را اضافه کنید.",
  "mistake.unknownKey": "`{name}` اینجا معنایی ندارد. یکی از این‌ها را بنویسید: `{example}`.",
  "mistake.shape": "شکل `{name}` درست نیست. آن را این‌طور بنویسید: `{example}`.",
  "mistake.twoEntries":
    "وقتی `lesson.ts` هست، جای تابع اصلی و مقدار ورودی‌ها آنجاست. `entry` را حذف کنید و برای هر ورودی و نمونه فقط عنوان بنویسید.",
  "mistake.twoPrograms":
    "`fa.md` و `en.md` در تابع اصلی، جایگاه، ورودی‌ها یا نمونه‌ها با هم فرق دارند. در هر دو مقدارهای یکسان بنویسید.",
  "mistake.value": "{reason} مقدار را عوض کنید، یا کران‌های ورودی را.",
  "mistake.include": "درس آماده‌ای به نام `{name}` نیست. از میان این‌ها انتخاب کنید: `{names}`.",
  "mistake.code": "کد ساخته نمی‌شود: `{reason}`. این خط را درست کنید.",
  "mistake.threw":
    "کد درس خطای `{reason}` داد. این خط را درست کنید و حواستان به متغیرهایی که هنوز مقدار ندارند باشد.",
  "mistake.noExport": "پرونده درسی صادر نمی‌کند. در پایان آن `export default defineLesson(…)` بنویسید.",
  "mistake.name": "در `{path}` نام `{name}` نیست. نام را در هر دو جا یکسان بنویسید.",
  "mistake.bug":
    "`{name}` باید تکه‌ای را بدهد که درست یک بار در `{path}` آمده است، و جایگزینش را. تکه‌ی بلندتری انتخاب کنید.",
  "mistake.run": "`{call}` به پایان نمی‌رسد. {reason} برنامه را درست کنید، یا ورودی‌هایی را که می‌گیرد.",
  "mistake.link": "پیوند `{url}` درست نیست. {reason} پیوند را درست کنید.",
  "mistake.event":
    "در اجرای پیوند `{url}` رویداد `{name}` نیست. شماره‌ی گام، `last` یا رویدادی را که رخ می‌دهد بنویسید.",
  "mistake.maths": "فرمول چیده نمی‌شود: `{reason}`. TeX آن را درست کنید، یا برای علامت دلار `\\$` بنویسید.",
  "mistake.image":
    "در پوشه‌ی درس تصویری به نام `{name}` نیست. یک پرونده‌ی PNG، JPEG، GIF، WebP یا SVG کنار همین پرونده بگذارید.",
  "mistake.print": "متن درس چاپ نمی‌شود: `{reason}`. فرمول‌هایش را با TeX ساده‌تری بنویسید.",
  "mistake.broken":
    "ناوردای `{name}` در گام {step} از `{call}` نقض می‌شود. {reason} برنامه یا ناوردا را درست کنید.",
  "mistake.rejected":
    "`accepts` جواب `{value}` را که `{path}` برای `{call}` می‌دهد نمی‌پذیرد. یکی از این دو را درست کنید.",
  "mistake.idle.events":
    "رویداد `{name}` هیچ‌وقت رخ نمی‌دهد. `at` و `when` آن را بررسی کنید، یا نمونه‌ای بیفزایید که در آن رخ بدهد.",
  "mistake.idle.invariants": "ناوردای `{name}` هیچ‌وقت آزموده نمی‌شود. `at` و `when` آن را بررسی کنید.",
  "mistake.text": "`{name}` متنی ندارد. زیر `{section}:` بنویسید `{name}: …`.",
  "mistake.placeholder":
    "به جمله‌ی `{key}` مقدار `{name}` داده نمی‌شود. آن را به `say` بدهید یا از جمله بردارید.",
  "mistake.results":
    "دو برنامه با هم نمی‌خوانند: `{call}` در پایتون `{python}` است و در `C++` برابر `{cpp}`. یکی را درست کنید.",
  "mistake.counts":
    "دو برنامه با هم نمی‌خوانند: در `{call}` رویداد `{name}` در پایتون {python} بار رخ می‌دهد و در `C++` {cpp} بار. گام‌ها و نام‌های هر دو را یکسان کنید.",
  "mistake.uncaught":
    "با `{name}` اجرا باید به پایان برسد و ناوردایی را نقض کند. اشکال دیگری انتخاب کنید، یا با `example` نمونه‌ای بدهید که آن را نشان دهد.",
};
