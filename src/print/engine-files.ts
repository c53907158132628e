/** The engine and its fonts, by the name that a site gives each, and where each comes from. */
export const ENGINE_FILES = {
  "typst.wasm": "@myriaddreamin/typst-ts-web-compiler/wasm",
  "text.ttf": "vazirmatn/fonts/ttf/Vazirmatn-Regular.ttf",
  "text-bold.ttf": "vazirmatn/fonts/ttf/Vazirmatn-Bold.ttf",
  "code.ttf": "@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf",
  "code-bold.ttf": "@expo-google-fonts/jetbrains-mono/700Bold/JetBrainsMono_700Bold.ttf",
  "symbols.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "maths.ttf": "dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf",
} as const;

export type EngineFile = keyof typeof ENGINE_FILES;
