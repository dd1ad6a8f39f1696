"""Makes a family's first corpus and its dictionary from what the checkout holds."""
import collections
import gzip
import hashlib
import json
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LONGEST_INPUT = 8000
SEEDS_FOR_EACH_READER = 25
# Raw strings, and runs of ordinary ones, which the compiler joins.
LITERALS = re.compile(r'R"(\w*)\((.*?)\)\1"|((?:"(?:[^"\\\n]|\\.)*"\s*)+)', re.S)


def literals_in(source):
    for _, raw, run in LITERALS.findall(source.read_text()):
        joined = ''.join(re.findall(r'"((?:[^"\\\n]|\\.)*)"', run))
        yield raw or re.sub(r'\\(.)', lambda escape: {'n': '\n', 't': '\t'}.get(escape[1], escape[1]), joined)


def fewer_values(value):
    if isinstance(value, list):
        return [fewer_values(item) for item in value[:2]]
    if not isinstance(value, dict):
        return value
    shapes = collections.Counter()
    return {key: fewer_values(item) for key, item in value.items() if is_among_first(shapes, key)}


def is_among_first(shapes, text, most=3):
    shape = re.sub(r'[0-9a-f]*[0-9][0-9a-f]*|\s+', '', text)
    shapes[shape] += 1
    return shapes[shape] <= most


def shortened(text):
    """A large file's variety in a few kilobytes, and still well formed."""
    if len(text) < 4000:
        return text
    try:
        return json.dumps(fewer_values(json.loads(text)))
    except ValueError:
        pass
    try:
        root = ElementTree.fromstring(text)
        for parent in list(root.iter()):
            tags = collections.Counter()
            parent[:] = [child for child in parent if is_among_first(tags, child.tag, 1) and child.text != 'N/A']
        return re.sub(r'\n\s+', '\n', ElementTree.tostring(root, encoding='unicode'))
    except ElementTree.ParseError:
        shapes = collections.Counter()
        kept = ''.join(line for line in text.splitlines(True) if not line.strip() or is_among_first(shapes, line))
        return kept[:kept.rfind('\n', 0, 5000) + 1]


def candidates():
    outside = os.environ.get('FAULTMAP_PUBLIC_FILES', ROOT / '../shared/files/public')
    for folder in (ROOT / 'tests/data', ROOT / 'tests/fuzz/seeds', ROOT / 'samples', Path(outside)):
        for path in sorted(folder.rglob('*')):
            if path.is_file() and path.suffix not in ('.md', '.db'):
                with (gzip.open if path.suffix == '.gz' else open)(path, 'rb') as file:
                    yield shortened(file.read(500_000).decode(errors='replace'))
    yield (ROOT / 'resources/checks.yaml').read_text()
    yield from (ROOT / 'tests/fuzz/seeds/typed.txt').read_text().splitlines()
    # Most readers' tests spell their inputs out.
    for source in sorted((ROOT / 'tests').rglob('*_test.cpp')):
        is_about_words = source.parent.name == 'cluster'
        yield from (text for text in literals_in(source) if is_about_words or (len(text) > 40 and '\n' in text))


def encoded_seeds():
    text = 'name: 机柜一\r\n\x1b[1mhosts\x1b[0m: café\n'
    for encoding in ('utf-8-sig', 'utf-16', 'utf-16-be', 'utf-32', 'gb18030', 'cp1252'):
        plain = text.encode(encoding, errors='ignore')
        yield from (plain, gzip.compress(plain, mtime=0), gzip.compress(plain, mtime=0) * 2)


def write_corpus(fuzzer, corpus):
    """Returns the readers that got no seed."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(dict.fromkeys(candidates())):
            Path(folder, str(number)).write_text(text[:LONGEST_INPUT])
        seeds = collections.defaultdict(list)
        for line in subprocess.check_output([fuzzer, '--list-seeds', folder], text=True).splitlines():
            reader, _, path = line.partition(' ')
            seeds[reader] += [Path(path).read_bytes()] if path else []
    if 'bytes' in seeds:
        seeds['bytes'] = list(encoded_seeds())
    dice = random.Random(1)
    inputs = []
    for reader, bodies in seeds.items():
        most = SEEDS_FOR_EACH_READER * (10 if reader == 'words' else 1)
        inputs += [reader.encode() + b'\n' + body for body in dice.sample(bodies, min(len(bodies), most))]
    if 'squeue' in seeds:
        inputs += [b'squeue %i|%j|%T|%.10N|%b\n7|a|RUNNING|n[1-2]|gpu:8\n', b'cabling-sheet 1\na,p1,b,p2\n']
    if 'bytes' not in seeds:
        short = [each for each in inputs if len(each) < 2000]
        inputs += [b'\f'.join(dice.sample(short, 3)) for _ in range(SEEDS_FOR_EACH_READER)]
    for each in inputs:
        (corpus / hashlib.sha1(each).hexdigest()).write_bytes(each)
    return [reader for reader, bodies in seeds.items() if not bodies]


def write_dictionary(folders, path):
    """The readers' own words. libFuzzer cannot see into regular expressions, so it would never find them."""
    words = {'0', '-1', '255', '1024', '65536', '2147483647', '2147483648', '4294967295', '9223372036854775807',
             '18446744073709551615', '1e308', '1e-320', 'nan', 'inf', '-inf', '0x', '[0-3]', '&a ', '*a', '<<: *a', '机'}
    for folder in folders:
        for source in (ROOT / 'model' / folder).glob('*.cpp'):
            for text in literals_in(source):
                if '\\' in text:
                    words.update(re.findall(r'[A-Za-z][\w :=-]{2,30}', re.sub(r'\\.', '|', text)))
                elif 1 < len(text) < 48 and text.count(' ') < 4 and '%' not in text and not text.endswith('.h'):
                    words.add(text)
    path.write_text(''.join('"%s"\n' % ''.join('\\x%02x' % byte for byte in word.encode()) for word in sorted(words)))
