import fc from 'fast-check';

fc.configureGlobal({ seed: 20_261_225 });

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
process.env.AWS_EC2_METADATA_DISABLED = 'true';
