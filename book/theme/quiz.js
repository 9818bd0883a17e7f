// Deals each question's options in a new order, so that a place is never the thing remembered.

addEventListener("DOMContentLoaded", () => {
  for (const quiz of findAll(document, ".quiz")) {
    const options = findAll(quiz, "details");
    while (options.length > 0) {
      quiz.append(...options.splice(Math.floor(Math.random() * options.length), 1));
    }
  }
});
