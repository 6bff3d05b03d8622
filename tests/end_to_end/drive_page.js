// Uses the report's page as a reader would, and writes down what it then shows.
{
  const rows = () => document.querySelectorAll("tr.probe").length;
  const rowsWith = (id, value) => {
    const control = document.getElementById(id);
    const set = text => { control.value = text; control.dispatchEvent(new Event("input", { bubbles: true })); };
    set(value);
    const count = rows();
    set("");
    return count;
  };
  const seen = { first: rows(), search: rowsWith("search", "N1999_"), opcode: rowsWith("search", "fadd"), family: rowsWith("family", "few"),
                 status: rowsWith("status", "known failure"), none: rowsWith("search", "no such probe") };
  document.querySelector("tr.probe button").click();
  seen.images = document.images.length;
  seen.hostile = document.body.innerText.split("img src=x").length - 1;
  seen.detail = ["add.rn.f32", "FADD", "registers", "13.2.51", "few.sm_75.llvm.json"].every(text => document.querySelector("aside").innerText.includes(text));
  document.body.appendChild(document.createElement("output")).textContent = JSON.stringify(seen);
}
