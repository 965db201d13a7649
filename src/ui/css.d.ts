// The bundler gathers these into a style sheet.
declare module '*.css';
