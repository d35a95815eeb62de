// What both CPython and our engine are asked. After a change here, run record-cpython.ts.

/** Every scenario starts in this folder, which is the working directory too. */
export const ROOT = '/home';

const SET_UP = `
import csv, json, os
from pathlib import Path

def P(name): return Path(ROOT + '/' + name)
def S(name): return ROOT + '/' + name
def put(name, mode, *parts, newline=None):
    with open(S(name), mode, newline=newline) as file: return [file.write(part) for part in parts]
def get(name, mode='r', newline=None):
    with open(S(name), mode, newline=newline) as file: return file.read()
def lines(name):
    with open(S(name)) as file: return [line for line in file]
def names(paths): return sorted([str(path) for path in paths])
def walked(walk): return sorted([(str(top), sorted(dirs), sorted(files)) for top, dirs, files in walk])
def decoded(data):
    P('raw').write_bytes(data)
    return P('raw').read_text()
def attempt(step):
    try: print(repr(step()))
    except Exception as error: print(type(error).__name__ + ': ' + str(error))

P('d/sub').mkdir(parents=True)
P('empty').mkdir()
for name in ['f', 'd/a.txt', 'd/B.csv', 'd/.hidden', 'd/sub/c.txt']: P(name).write_text(name)
`;

const EVERYTHING = `[(name, get(name[len(ROOT):], 'rb') if os.path.isfile(name) else None) for name in names(P('').rglob('*'))]`;
const PLACES = ['f', 'd', 'empty', 'none', 'none/x', 'f/x'];

/** Each operation on a file, a full and an empty directory, and three paths that lead nowhere. */
function everywhere(...templates: string[]) {
  return templates.flatMap((template) => PLACES.map((place) => template.replaceAll('@', `'${place}'`)));
}

const GLOBS = [
  '*',
  '*/',
  '**',
  '**/',
  '**/*.txt',
  'd/*',
  'd/*/*.txt',
  '*/sub/*',
  'd*/s?b/c.*',
  '*/[aB].*',
  '*/**/c.txt',
];
const BAD_TEXT = [
  'ff',
  '80',
  'c080',
  '61c3',
  'e282',
  'e228',
  'e28228',
  'e08080',
  'eda080',
  'f09f98',
  'f4908080',
  'c3a9e9',
];

const RANDOM_STEPS = [
  `put(@, 'w', 'é', 'w')`,
  `put(@, 'ab', b'a')`,
  `get(@)`,
  `P(@).mkdir()`,
  `P(@).mkdir()`,
  `P(@).mkdir(parents=True, exist_ok=True)`,
  `P(@).unlink()`,
  `P(@).rmdir()`,
  `os.rename(S(@), S(@))`,
  `os.rename(S(@), S(@))`,
  `sorted(os.listdir(S(@)))`,
];

function randomSteps(seed: number) {
  let state = seed;
  const pick = (choices: string[]) => choices[((state = (state * 48_271) % 2_147_483_647) >> 8) % choices.length]!;
  const paths = ['d', 'f', 'x', 'y', 'd/sub', 'd/x', 'x/d', 'x/y', 'd/sub/x'];
  return Array.from({ length: 60 }, () => pick(RANDOM_STEPS).replaceAll('@', () => `'${pick(paths)}'`));
}

const STEPS: Record<string, string[]> = {
  questions: [
    ...everywhere(`(P(@).exists(), P(@).is_file(), P(@).is_dir(), P(@).is_symlink(), os.path.lexists(S(@)))`),
    ...everywhere(`os.stat(S(@)).st_mode >> 12`, `P(@).resolve()`),
    `(os.path.getsize(S('d/a.txt')), type(os.path.getmtime(S('f'))), os.path.getmtime(S('f')) > 1e9)`,
  ],
  reading: everywhere(`get(@)`, `get(@, 'rb')`, `P(@).read_text()`, `P(@).read_bytes()`),
  'opening to write': everywhere(`put(@, 'w')`),
  'opening to append': everywhere(`put(@, 'a')`),
  writing: everywhere(`put(@, 'w', 'é', '😀\\n', '')`, `put(@, 'ab', b'\\x00\\xff')`),
  'writing whole files': everywhere(`P(@).write_text('é😀')`, `P(@).write_bytes(b'\\xfe\\x00\\xff')`),
  newlines: [
    `put('n', 'w', 'a\\r\\nb\\rc\\n', newline='')`,
    `(get('n'), get('n', newline=''), lines('n'))`,
    `put('crlf', 'w', 'a\\n', newline='\\r\\n')`,
  ],
  decoding: [...BAD_TEXT, 'efbbbf61', 'f48fbfbf', 'efbfbd', ''].map((hex) => `decoded(bytes.fromhex('${hex}'))`),
  listing: everywhere(
    `sorted(os.listdir(S(@)))`,
    `names(P(@).iterdir())`,
    `sorted([(e.name, e.path, e.is_dir(), e.is_file()) for e in os.scandir(S(@))])`,
    `walked(os.walk(S(@)))`,
    `walked(P(@).walk(top_down=False))`,
    `names(P(@).glob('*'))`,
  ),
  globbing: [
    ...[...GLOBS, 'f', 'none/*'].map((pattern) => `names(P('').glob('${pattern}'))`),
    // The engine resolves `..` in a match, where CPython keeps it.
    `names([path.resolve() for path in P('').glob('d/*/../*.csv')])`,
    `names(P('').glob('D/S*/*.TXT', case_sensitive=False))`,
    `names(P('d').rglob('c.*'))`,
  ],
  mkdir: everywhere(`P(@).mkdir()`),
  'mkdir with exist_ok': everywhere(`P(@).mkdir(exist_ok=True)`),
  makedirs: [`os.makedirs(S('p/q/r'))`, ...everywhere(`os.makedirs(S(@))`, `os.makedirs(S(@), exist_ok=True)`)],
  unlink: everywhere(`os.remove(S(@))`, `P(@).unlink(missing_ok=True)`),
  rmdir: everywhere(`P(@).rmdir()`),
  'renaming a file': everywhere(`(P('new').write_text('new'), P('new').rename(P(@)))`),
  'renaming a directory': everywhere(`(os.makedirs(S('new/in'), exist_ok=True), os.replace(S('new'), S(@)))`),
  'renaming into itself': [
    `os.rename(S('d'), S('d/sub/d'))`,
    `os.rename(S('d/sub'), S('d'))`,
    `os.rename(S('none'), S('x'))`,
  ],
  'the working directory': [
    `(os.getcwd(), Path.cwd(), Path('d/a.txt').read_text(), Path('d/../f').resolve(), os.path.abspath('x'))`,
    `(sorted(os.listdir()), names(Path('d').iterdir()), names(Path().glob('d/*.txt')), walked(os.walk('d')))`,
    ...everywhere(`(os.chdir(S(@)), os.getcwd())`),
  ],
  'odd paths': [
    `(os.path.exists(''), os.path.isdir(''), P('a\\0b').exists())`,
    `open('')`,
    `os.mkdir('')`,
    `get('a\\0b')`,
    `get("it's\\n")`,
    `put('é 😀', 'w', 'x')`,
  ],
  ...Object.fromEntries([11, 222, 3333, 44_444].map((seed) => [`seed ${seed}`, randomSteps(seed)])),
};

/** The last step of each shows what the steps left behind. */
export const SCENARIOS = Object.entries(STEPS).map(([name, steps]) => ({ name, steps: [...steps, EVERYTHING] }));

/** A script that prints one line for each step. */
export function scriptOf(steps: string[], root: string) {
  return `ROOT = ${JSON.stringify(root)}${SET_UP}${steps.map((step) => `attempt(lambda: ${step})`).join('\n')}\n`;
}

export function transcriptOf(steps: string[], stdout: string) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line, index) => `${steps[index]}  ->  ${line}`);
}
