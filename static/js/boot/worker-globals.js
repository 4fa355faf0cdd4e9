// What the Pyodide in the snapshot's worker finds around it. Imported first, since Pyodide looks as it is imported.

// It knows an iPad by `maxTouchPoints`, which a worker lacks. Not knowing, it would run code that crashes iPadOS 18,
// and leave pointers in the snapshot to functions that the page's Pyodide does not have.
Object.defineProperties(navigator, Object.getOwnPropertyDescriptors(JSON.parse(self.name).navigator));

// No time and no chance, so that none is kept: every snapshot of one build on one device has the same bytes.
Date.now = performance.now = () => 0;
crypto.getRandomValues = (array) => array.fill(0);
