// The constants that `scorer site` writes above the scripts in scorer/page/offline/boot.
declare const BUILD: string;
declare const NOTICES: Record<string, Record<string, string>>;
declare const PYODIDE: string;
declare const SIZES: Record<string, number>;
declare const TEXTS: Record<string, Record<string, string>>;


declare const EXTRAS: Record<string, number>;
