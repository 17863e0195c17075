const { App } = require('@jovotech/framework');
const { AlexaPlatform } = require('@jovotech/platform-alexa');

const app = new App({ plugins: [new AlexaPlatform()] });

exports.handler = () => app.initialize();
