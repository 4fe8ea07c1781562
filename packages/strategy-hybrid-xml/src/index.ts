export { type HybridXmlOptions, HybridXmlStrategy, hybridXml } from './hybrid-xml.js';
