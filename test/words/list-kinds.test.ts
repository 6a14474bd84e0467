import { describe, expect, test } from 'vitest';
import { catalogueCodes, readCatalogue } from '../../scripts/catalogue-files.js';
import { read, reading, shown } from '../support/lists.js';

/** An ordinary list raises no doubt. */
async function expectSurely(content, expected) {
  const list = await read(content);
  expect([shown(list), list.doubts]).toEqual([expected, []]);
}

describe('text', () => {
  test.each([
    ['• cat\n* dog\n- sun\n\uf0b7\thill', 'cat/dog/sun/hill'],
    ['a) cat\n(2) dog\n3.sun\n4.\thill - steep\n- [ ] owl', 'cat/dog/sun/hill=steep/owl'],
    ['1 cat\n2 dog\n3 sun', 'cat/dog/sun'],
    ['1 - cat - purrs\n2 - dog - barks', 'cat=purrs/dog=barks'],
    ['3 blind mice\n7 seas\n3.5 stars\nA. A. Milne', '3 blind mice/7 seas/3.5 stars/A. A. Milne'],
    ['Animals\n1. cat\n2. dog', 'cat/dog'],
    ['# Animals\n\ncat\ndog', 'cat/dog'],
    ['Week 12 spelling\ncat\ndog\nWeek 13\nsun', 'cat/dog/sun'],
    ['Down on the farm\n\ncow\npig\nhen', 'cow/pig/hen'],
    ['Animals\n=======\ncat\ndog', 'cat/dog'],
    ['Animals\n\ncat - purrs\ndog - barks', 'cat=purrs/dog=barks'],
    ['Words\ncat\ndog', 'cat/dog'],
    ['answer\nspelling\nword\nclue', 'answer/spelling/word/clue'],
    ['ice cream\ncat\ndog\nsun', 'ice cream/cat/dog/sun'],
    ['cat,\ndog,\nsun', 'cat/dog/sun'],
    ['cat,dog', 'cat/dog'],
    ['Pets\ncat\ndog\n\nFruit\napple\npear\nplum\nfig', 'cat/dog/apple/pear/plum/fig'],
    [
      'cat - purrs\ndog - barks\n\nFRUIT\nfig - sweet\nplum - purple\nlime - sour',
      'cat=purrs/dog=barks/fig=sweet/plum=purple/lime=sour',
    ],
    ['Name: ______\nLearn these words for the test.\ncat\ndog\nsun', 'cat/dog/sun'],
    ['// by the river\n[PETS]\ncat:purrs\ndog:barks;', 'cat=purrs/dog=barks'],
    ['Week 1: cat, dog\nWeek 2: sun, hat', 'cat/dog/sun/hat'],
    ['cat, dog, sun, hat,\npig, hen, cow', 'cat/dog/sun/hat/pig/hen/cow'],
    ['cat - purrs, dog - barks', 'cat=purrs/dog=barks'],
    ["['cat', 'dog', 'sun']", 'cat/dog/sun'],
    ['run (v.) - go fast\nred (adj) - a colour', 'run=go fast/red=a colour'],
    ['run (verb)\nred (adjective)', 'run/red'],
    ['apple 苹果\npear 梨\nplum 李子', 'apple=苹果/pear=梨/plum=李子'],
    ['ice cream 冰淇淋\ngo out 出去\nplum 李子', 'ice cream=冰淇淋/go out=出去/plum=李子'],
    ['No,Week 1,Week 2,Notes\n1,cat,sun,checked\n2,dog,hat,', 'cat/sun/dog/hat'],
    ['cat;it\tpurrs\ndog;barks', 'cat=it purrs/dog=barks'],
    ['o\tknee\no\tknock', 'knee/knock'],
    ['cat\nhat\nmat\nBonus Words\nthat', 'cat/hat/mat/that'],
    ['١- قطة\n٢- كلب', 'قطة/كلب'],
    ['قطة، كلب، شمس', 'قطة/كلب/شمس'],
    ['①ねこ\n②いぬ', 'ねこ/いぬ'],
    ['1. cat 2. dog 3. sun', 'cat/dog/sun'],
    ['1.cat\n2.dog\n3 sun\n4) hat\n5-pig', 'cat/dog/sun/hat/pig'],
    ['Our words are: said, come, were and there.', 'said/come/were/there'],
    ['Week,Words\n1,"cat, hat, mat"\n2,"dog, log, fog"', 'cat/hat/mat/dog/log/fog'],
    ['Core words,Challenge words\nrain,explain\ntrain,', 'rain/explain/train'],
    ['Spellings\t1st try\nsaid\t______\ncome\t______', 'said/come'],
    [
      'cat,it purrs,,dog,it barks\ncow,it moos,,pig,it oinks',
      'cat=it purrs/dog=it barks/cow=it moos/pig=it oinks',
    ],
    [
      'What do bees make? Honey\nWhich planet is red? Mars',
      'Honey=What do bees make?/Mars=Which planet is red?',
    ],
    ['#separator:tab\n#html:false\nBees make {{c1::honey}}\t', 'honey=Bees make …'],
    ['Apollo 11\nSputnik 1\nVoyager 2', 'Apollo 11/Sputnik 1/Voyager 2'],
    ['cat\nNew York\ndog\nsun\nMount Everest', 'cat/New York/dog/sun/Mount Everest'],
    ['🐶 dog\n🐱 cat\n🍦 ice cream', 'dog=🐶/cat=🐱/ice cream=🍦'],
    ['First name,Last name\nAda,Owl\nBo,Fox', 'Ada=Owl/Bo=Fox'],
    ['the 5000\nand 4000\nyou 3000', 'the/and/you'],
    [
      'cat\nit purrs and naps\ndog\nit barks at night\nowl\nit flies at night',
      'cat=it purrs and naps/dog=it barks at night/owl=it flies at night',
    ],
    ['Monday\nTuesday\nWednesday', 'Monday/Tuesday/Wednesday'],
    ['Monday\ncat\ndog\nsun', 'Monday/cat/dog/sun'],
    ['10:30\n11:45\nnoon', '10:30/11:45/noon'],
    ['word, work, worm', 'word/work/worm'],
    ['cat; dog; sun', 'cat/dog/sun'],
    ['cat\tdog\tsun', 'cat/dog/sun'],
    ['Week 3: cat, dog, sun', 'cat/dog/sun'],
    ['Colours:\nred, green', 'red/green'],
    ['Ready, set, go!', 'Ready, set, go!'],
    ['otter - swims, dives, floats', 'otter=swims, dives, floats'],
    ['1,000 years\n20,000 leagues', '1,000 years/20,000 leagues'],
    ['I came; I saw\nGood day\nHello', 'I came; I saw/Good day/Hello'],
    ['cat – purrs; naps\ndog — barks; runs\nsun', 'cat=purrs; naps/dog=barks; runs/sun'],
    ['cat\tpurrs\ndog - barks\nsun', 'cat=purrs/dog=barks/sun'],
    ['cat\t\tpurrs\nelephant\tbig', 'cat=purrs/elephant=big'],
    ['\tcat\ndog\t', 'cat/dog'],
    ["cat\nCAT - purrs\ndon’t\ndon't", 'cat=purrs/don’t'],
    ['"Ready, set, go!"\n"Hi," she said', 'Ready, set, go!/"Hi," she said'],
  ])('%j', expectSurely);
});

describe('tables', () => {
  test.each([
    'cat,purrs\ndog,barks',
    'cat|purrs\ndog|barks',
    'cat => purrs\ndog => barks',
    'cat -> purrs\ndog -> barks',
    'cat / purrs\ndog / barks',
    'cat::purrs\ndog::barks',
    'Week 3 - Animals\ncat - purrs\ndog - barks',
    'Q: purrs\nA: cat\nQ: barks\nA: dog',
    'Word: cat\nClue: purrs\n\nWord: dog\nClue: barks',
    '1. cat (n.) purrs\n2. dog (n.) barks',
    'cat [purrs]\ndog [barks]',
    'cat means purrs\ndog means barks',
    'cat - purrs | dog - barks',
    '一、cat：purrs\n二、dog：barks',
    '**cat**,purrs\ndog,barks',
    '#separator:tab\n#html:true\ncat;purrs\ndog;barks',
    '```json\n[{"word":"cat","hint":"<b>purrs</b>"},{"word":"dog","hint":"barks"}]\n```',
    'cat:purrs;dog:barks',
    '- cat\n  - purrs\n- dog\n  - barks',
    '1. **cat**\n   purrs\n2. **dog**\n   barks',
    '- Pets\n  - cat - purrs\n  - dog - barks\n- More\n  - Cat\n  - DOG',
    '{"cat":["purrs"],"dog":["barks"]}',
    'cat      purrs\ndog      barks',
    'cat\t\t: purrs\ndog\t: barks',
    'cat,purrs,easy\ndog,barks,hard',
    'w01\tcat\t(n)\t/kæt/\tpurrs\tThe cat sat.\nw02\tdog\t(n)\t/dɒɡ/\tbarks\tA dog ran.',
    'Word,Clue,Word,Clue\ncat,purrs,dog,barks',
    'Deutsch;Français\ncat;purrs\ndog;barks',
    'pet_name,pet_noise\ncat,purrs\ndog,barks',
    'Word,Translation,Additional meaning\ncat,purrs,naps\ndog,barks,digs',
    '# Pets\n\nSome words that we met this week.\n\n- **cat**: purrs\n- **dog** barks',
    '* [cat](cat.md) - `purrs`\n* _dog_ - barks',
    '[["cat","purrs"],["dog","barks"]]',
    '["cat - purrs","dog - barks"]',
    '{"cat":"purrs","dog":"barks"}',
    '{"cat":{"hint":"purrs"},"dog":{"hint":"barks"}}',
    '{"title":"Pets","tags":["home"],"cards":[{"id":1,"front":"cat","back":"purrs"},{"id":2,"front":"dog","back":"barks"}]}',
    '[{"topic":"Pets","words":[{"word":"cat","clue":"purrs"}]},{"topic":"More","words":[{"clue":"barks","word":"dog"}]}]',
    'cat; purrs\ndog; barks',
    '"cat","purrs"\n"dog","barks"',
    '1,cat,purrs\n2,dog,barks',
    ';cat;purrs;\n;dog;barks;\n;;;',
    'Clue,Word\npurrs,cat\nbarks,dog',
    'word, clue\ncat, purrs\ndog, "barks"',
    'No.;Level;Spelling word;Meaning (optional)\n1;easy;cat;purrs\n2;hard;dog;barks',
    'Animal,Hint\ncat,purrs\ndog,barks',
    'Palabra;Pista\ncat;purrs\ndog;barks',
    'English\tSpanish\ncat\tpurrs\ndog\tbarks',
    'sep=;\ncat;purrs\ndog;barks',
    'cat;"\tpurrs"\ndog;barks',
    'Class 4B;\ncat;purrs\ndog;barks',
    'Made by,someone\n\nword,clue\ncat,purrs\nword,clue\ndog,barks',
    '| Word | Clue |\n|---|---|\n| cat | purrs |\n| dog | barks |',
    '```csv\nword,clue\ncat,purrs\ndog,barks\n```',
  ])('%j', (content) => expectSurely(content, 'cat=purrs/dog=barks'));

  test.each(
    catalogueCodes().flatMap((code) => readCatalogue(code).messages['class.csvColumns'] ?? []),
  )('a class list that was saved under %s', (header) =>
    expectSurely(`${header}\ncat,purrs\ndog,barks`, 'cat=purrs/dog=barks'),
  );

  test.each([
    ['cat,small, furry\nowl,wise', 'cat=small, furry/owl=wise'],
    ['word,clue\ncat,small, furry', 'cat=small, furry'],
    [
      'word,clue\ncat,"says ""meow"", ""purr""\r\nand naps"\ndog,barks',
      'cat=says "meow", "purr" and naps/dog=barks',
    ],
    ['word,clue\ncat,"purrs\ndog,barks\nowl,"hoots"', 'cat="purrs/dog=barks/owl=hoots'],
    [
      'cat\tpurrs\nword\ta group of letters\nanswer\tsolution',
      'cat=purrs/word=a group of letters/answer=solution',
    ],
    [
      'Better late than never\tsaying\nA piece of cake\tsaying',
      'Better late than never=saying/A piece of cake=saying',
    ],
    ['word,clue', ''],
  ])('%j', expectSurely);
});

describe('a list that could be read two ways gets the likelier, and a doubt that gives the other', () => {
  test.each([
    ['not-split', 'Yes, please\nNo, thanks', 'Yes, please/No, thanks', 'Yes=please/No=thanks'],
    [
      'not-split',
      'well-known\nice-cold\nx-ray',
      'well-known/ice-cold/x-ray',
      'well=known/ice=cold/x=ray',
    ],
    [
      'split',
      'cat, Katze\ndog, Hund\nowl, Eule',
      'cat=Katze/dog=Hund/owl=Eule',
      'cat, Katze/dog, Hund/owl, Eule',
    ],
    [
      'split',
      'Cars - The Movie\nUp\nFrozen\nMoana',
      'Cars=The Movie/Up/Frozen/Moana',
      'Cars - The Movie/Up/Frozen/Moana',
    ],
    ['split', 'cat dog sun hat pig', 'cat/dog/sun/hat/pig', 'cat dog sun hat pig'],
    [
      'groups',
      'Pets: cat, dog, rat\nFruit: fig, pear, plum',
      'Pets=cat, dog, rat/Fruit=fig, pear, plum',
      'cat/dog/rat/fig/pear/plum',
    ],
    ['left-out', 'Pets;\ncat;purrs\ndog;barks', 'cat=purrs/dog=barks', 'Pets/cat=purrs/dog=barks'],
    [
      'left-out',
      'Pet,Noise\ncat,purrs\ndog,barks',
      'cat=purrs/dog=barks',
      'Pet=Noise/cat=purrs/dog=barks',
    ],
    ['left-out', 'word\nwork\nworm', 'work/worm', 'word/work/worm'],
    ['left-out', '1. cat\nNew York\n2. dog\n3. sun', 'cat/dog/sun', 'cat/New York/dog/sun'],
    ['not-left-out', 'Pets\ncat\ndog\nrat', 'Pets/cat/dog/rat', 'cat/dog/rat'],
    [
      'word-column',
      'swims on its back,otter\nawake at night,owl',
      'otter=swims on its back/owl=awake at night',
      'swims on its back=otter/awake at night=owl',
    ],
    ['all-columns', 'go,went,gone\nsee,saw,seen', 'go/went/gone/see/saw/seen', 'go=went/see=saw'],
    [
      'clue-column',
      'cat,die Katze,it purrs\ndog,der Hund,it barks',
      'cat=die Katze/dog=der Hund',
      'cat=it purrs/dog=it barks',
    ],
    [
      'clue-gives-answer',
      'Word,Sentence\ncat,The cat sat\ndog,Dogs run',
      'cat/dog',
      'cat=The cat sat/dog=Dogs run',
    ],
    [
      'left-out',
      'cat\ndog\nsun\n\nPlease practise!\nMrs Owl',
      'cat/dog/sun',
      'cat/dog/sun/Please practise!/Mrs Owl',
    ],
    [
      'left-out',
      'cat - it likes to\nsit on mats\ndog - barks\nowl - hoots\nbee - hums',
      'cat=it likes to/dog=barks/owl=hoots/bee=hums',
      'cat=it likes to/sit on mats/dog=barks/owl=hoots/bee=hums',
    ],
    ['clue-column', 'Singular,Plural\nmouse,mice\nfoot,feet', 'mouse/foot', 'mouse=mice/foot=feet'],
    ['left-out', '1. cat\n2. dog\nParis', 'cat/dog', 'cat/dog/Paris'],
    [
      'headings',
      '## A\nit is one of the letters\n## B\nit is the one after that\n## C\nit is the third of them',
      'A=it is one of the letters/B=it is the one after that/C=it is the third of them',
      'it is one of the letters/it is the one after that/it is the third of them',
    ],
    ['numbers-as-clues', 'seven,7\neight,8', 'seven=7/eight=8', 'seven/eight'],
  ])('%s: %j', async (code, content, likelier, other) => {
    const list = await read(content);
    expect([shown(list), list.doubts.map((doubt) => doubt.code)]).toEqual([likelier, [code]]);
    expect(await reading(content, list.doubts[0].instead)).toBe(other);
  });

  test.each([
    ['odd-entry', 'cat\ndog\nsun\nhat\npig\nthese are all of the words for this week'],
    ['odd-entry', 'cat\ncafÃ©\ndog'],
    ['repeats', 'meaning\ncat\nmeaning\ndog\nmeaning\nsun\nmeaning\nhat\nmeaning'],
  ])('%s: %j', async (code, content) => {
    expect((await read(content)).doubts).toMatchObject([{ code }]);
    expect((await read(content, { separator: null })).doubts).toEqual([]);
  });
});
