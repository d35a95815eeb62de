// The wheels that can be fetched: Pyodide's, and a few from PyPI that it lacks.

export interface Wheel {
  file: string;
  /** The top-level modules that it holds. */
  modules: readonly string[];
  depends: readonly string[];
  /** Left out for a wheel of the user's own. */
  source?: { url: string; sha256: string };
}

/** `pyodide-lock.json`. */
export interface Lock {
  info: object;
  packages: Record<string, { file_name: string; imports: string[]; depends: string[]; sha256: string }>;
}

/** Plain Python that models reach for with spreadsheets and documents. */
const FROM_PYPI = [
  {
    path: 'c0/da/977ded879c29cbd04de313843e76868e6e13408a94ed6b987245dc7c8506/openpyxl-3.1.5-py2.py3-none-any.whl',
    sha256: '5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2',
    modules: ['openpyxl'],
    depends: ['et-xmlfile'],
  },
  {
    path: 'c1/8b/5fe2cc11fee489817272089c4203e679c63b570a5aaeb18d852ae3cbba6a/et_xmlfile-2.0.0-py3-none-any.whl',
    sha256: '7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa',
    modules: ['et_xmlfile'],
    depends: [],
  },
  {
    path: '99/55/db07de81b5c630da5cbf5c7df646580ca26dfaefa593667fc6f2fe016d2e/tabulate-0.10.0-py3-none-any.whl',
    sha256: 'f0b0622e567335c8fabaaa659f1b33bcb6ddfe2e496071b743aa113f8774f2d3',
    modules: ['tabulate'],
    depends: [],
  },
  {
    path: '83/11/00d3c3dfc25ad54e731d91449895a79e4bf2384dc3ac01809010ba88f6d5/seaborn-0.13.2-py3-none-any.whl',
    sha256: '636f8336facf092165e27924f223d3c62ca560b1f2bb5dff7ab7fad265361987',
    modules: ['seaborn'],
    depends: ['matplotlib', 'pandas'],
  },
  {
    path: 'ce/9d/3d30eaaa7e06bdb6172f938b2661d64f8d899bdca54120384ecf3759488a/xlsxwriter-3.3.0-py3-none-any.whl',
    sha256: '5f04772d43281da5109af66f39b65153359a203e896847c416476e709b024469',
    modules: ['xlsxwriter'],
    depends: [],
  },
  {
    path: 'd0/00/1e03a4989fa5795da308cd774f05b704ace555a70f9bf9d3be057b680bcf/python_docx-1.2.0-py3-none-any.whl',
    sha256: '3fd478f3250fbbbfd3b94fe1e985955737c145627498896a8a6bf81f4baf66c7',
    modules: ['docx'],
    depends: ['lxml', 'typing-extensions'],
  },
  {
    path: 'd9/4f/00be2196329ebbff56ce564aa94efb0fbc828d00de250b1980de1a34ab49/python_pptx-1.0.2-py3-none-any.whl',
    sha256: '160838e0b8565a8b1f67947675886e9fea18aa5e795db7ae531606d68e785cba',
    modules: ['pptx'],
    depends: ['lxml', 'pillow', 'typing-extensions', 'xlsxwriter'],
  },
];

export function distributionUrl(version: string): string {
  return `https://cdn.jsdelivr.net/pyodide/v${version}/full`;
}

/** As pip compares names. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export function nameOfFile(file: string): string {
  return normalName(file.split('-')[0]!);
}

/** By normal name. */
export function catalogOf(lock: Lock, version: string): Map<string, Wheel> {
  const catalog = new Map<string, Wheel>();
  for (const { path, sha256, ...contents } of FROM_PYPI) {
    const file = path.slice(path.lastIndexOf('/') + 1);
    const url = `https://files.pythonhosted.org/packages/${path}`;
    catalog.set(nameOfFile(file), { file, ...contents, source: { url, sha256 } });
  }
  for (const [name, { file_name: file, imports: modules, depends, sha256 }] of Object.entries(lock.packages)) {
    const source = { url: `${distributionUrl(version)}/${file}`, sha256 };
    catalog.set(normalName(name), { file, modules, depends: depends.map(normalName), source });
  }
  return catalog;
}
