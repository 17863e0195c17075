#!/usr/bin/env node
// Stands in for the ASK CLI: notes how it was called, and leaves the files and output that the real one would.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

const args = process.argv.slice(2);
const flag = (name) => args[args.indexOf(name) + 1];
fs.appendFileSync('ask-calls.txt', `${args.join(' ')}\n`);
if (process.env.ASK_FAILS && args.includes(process.env.ASK_FAILS)) process.exit(1);

if (args[0] === 'deploy') {
  const outputs = [{ OutputKey: 'SkillEndpoint', OutputValue: 'arn:aws:lambda:us-east-1:111122223333:function:skill' }];
  const skillInfrastructure = { '@ask-cli/cfn-deployer': { deployState: { default: { outputs } } } };
  fs.mkdirSync('.ask', { recursive: true });
  const profiles = { [flag('--profile')]: { skillId: 'amzn1.ask.skill.deployed', skillInfrastructure } };
  fs.writeFileSync('.ask/ask-states.json', JSON.stringify({ profiles }));
}

if (args[1] === 'create-isp-for-vendor') console.log('A notice.\n{\n  "productId": "amzn1.adg.product.made"\n}');

if (args[0] === 'dialog') {
  const played = execFileSync(process.execPath, [
    process.env.SIMULATOR,
    'play',
    '--memory',
    '--json',
    '--replay',
    flag('--replay'),
  ]);
  const turns = String(played).trim().split('\n').slice(0, -1);
  const invocations = turns.flatMap((line, at) => {
    const { input, response } = JSON.parse(line);
    const result = { skillExecutionInfo: { invocations: [{ invocationResponse: { body: response } }] } };
    const polls = [{ status: 'IN_PROGRESS' }, { status: 'SUCCESSFUL', result }];
    return polls.map((body) => ({ request: { utterance: input }, response: { body: { id: `${at}`, ...body } } }));
  });
  fs.writeFileSync(flag('--save-skill-io'), JSON.stringify({ invocations }));
}
