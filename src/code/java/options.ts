/** A short run ends before Java's slower, better compiler would pay, and needs little memory. */
export const JAVA_OPTIONS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmn48m', '-Xms96m'];
