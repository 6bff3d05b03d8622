"""Uses whole.html and hostile.html of the current folder as a reader would, in Firefox."""

import os
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select


def start_firefox():
    programs = Path(os.environ["BROWSER_PREFIX"]) / "bin"
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs / "FirefoxApp/firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(str(programs / "geckodriver")))


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_firefox()
        cls.addClassCleanup(cls.browser.quit)

    def open(self, address="", file="whole.html"):
        self.browser.set_window_size(1400, 900)
        self.browser.get("about:blank")
        self.browser.get(f"{Path(file).resolve().as_uri()}#{address}")

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def names(self):
        return self.browser.execute_script(
            "return [...document.querySelectorAll('tr.probe th')].map(n => n.textContent)"
        )

    def cell(self, probe, target):
        return self.one(f'td[aria-label^="{probe} on {target},"]')

    def choose(self, control, value):
        Select(self.one(f"#{control}")).select_by_visible_text(value)

    def is_on_screen(self, element):
        script = """const box = arguments[0].getBoundingClientRect();
            return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === arguments[0]"""
        return self.browser.execute_script(script, element)

    def test_the_address_holds_the_state(self):
        self.open()
        self.one("#q").send_keys("tanh_approx")
        searched = self.names()
        self.choose("family", "scalar_math")
        self.assertEqual(self.names(), ["tanh_approx_f32"])
        self.cell("tanh_approx_f32", "sm_72").click()
        self.browser.refresh()
        self.assertEqual(self.one("#title").text, "tanh_approx_f32 on sm_72")
        self.assertEqual(self.one("#q").get_attribute("value"), "tanh_approx")
        self.browser.back()
        self.assertFalse(self.one("#panel").is_displayed())
        self.browser.back()
        self.assertEqual((self.one("#family").get_attribute("value"), self.names()), ("", searched))
        self.browser.back()
        self.assertEqual(self.one("#q").get_attribute("value"), "")
        self.assertNotEqual(self.names(), searched)

    def test_it_compares_targets_and_routes(self):
        self.open("q=wgmma_fence")
        self.choose("has", "sm_90a")
        self.choose("lacks", "sm_120a")
        self.assertTrue(self.names())
        self.assertEqual(self.one("#head").text.split()[1:3], ["sm_90a", "sm_120a"])
        for address in ("q=wgmma_fence&has=sm_120a&lacks=sm_90a", "q=rcp_rn_f32&has=sm_90a&lacks=sm_120a"):
            self.open(address)
            self.assertEqual(self.names(), [])
        self.open("family=atomic&has=llvm&lacks=nvvm&target=sm_80")
        self.assertIn("cmpxchg_device_acquire", self.names())
        self.assertEqual(self.cell("cmpxchg_device_acquire", "sm_80").text, "✗ nvvm")
        self.open("family=wrong_llc&has=sm_80&lacks=sm_90")
        self.assertEqual(self.names(), [])
        # What was not tried is no "no".
        self.open("q=old_intrinsics/&has=llvm&lacks=nvvm")
        self.assertEqual(self.names(), [])
        self.assertIn("more were not tried on nvvm", self.one("#count").text)

    def test_a_refusal_is_not_an_untried_cell(self):
        self.open("q=scalar_math/tanh_approx_f32&route=llvm")
        self.assertEqual(self.cell("tanh_approx_f32", "sm_72").get_attribute("class"), "refused")
        self.cell("tanh_approx_f32", "sm_72").click()
        self.assertIn("Cannot select", self.one("#detail").text)
        self.assertIn("sm_75 or newer with PTX 7.0", self.one("#detail").text)
        self.choose("route", "nvvm")
        self.assertEqual(self.cell("tanh_approx_f32", "sm_72").get_attribute("class"), "untried")
        self.assertFalse(self.one("#panel").is_displayed())
        missing = """const keys = new Set([...document.querySelectorAll("#marks .key")].map(key => key.classList[1]));
            const { pool } = JSON.parse(document.getElementById("data").textContent);
            return pool.filter(value => value.status && !keys.has(value.status)).length"""
        self.assertEqual(self.browser.execute_script(missing), 0)

    def test_a_cell_says_no_more_than_its_probe_showed(self):
        self.open("q=scalar_math/sin_approx_f32&probe=scalar_math/sin_approx_f32&on=sm_90")
        detail = self.one("#detail").text
        for phrase in ("sm_20 or newer", "Worst error", " at ", "Source of the bound", "MUFU.SIN"):
            self.assertIn(phrase, detail)
        self.open("route=nvvm&status=asm")
        self.one("td.asm").click()
        self.assertIn("says nothing of the intrinsic", self.one("#detail").text)

    def test_pasted_code_is_found(self):
        for pasted, probe in (
            ("%r = tail call float @llvm.nvvm.rcp.rn.f(float %x) #2", "rcp_rn_f32"),
            ("@%p1 rcp.rn.f32 \t%f2, %f1;", "rcp_rn_f32"),
            ("rcp.ftz.rn.f32 %f2, %f1;", "rcp_rn_ftz_f32"),
            ("call float @__nv_cbrtf(float %x)", "cbrtf"),
            ("$L1: add.s32 %r1, %r2, 1;", "add_s32"),
            ("%o = atomicrmw add ptr %p, i32 1 seq_cst", "atomicrmw_add_seq_cst"),
            ("%r = frem float %a, %b", "frem_7c6f"),
        ):
            self.open()
            self.browser.execute_script("go({ q: arguments[0] })", pasted)
            self.assertIn(probe, self.names(), pasted)
        self.browser.execute_script("go({ q: arguments[0] })", "mov.u32 %r1, %clusterid.x;")
        self.assertLess(len(self.names()), 3)
        self.browser.execute_script("go({ q: arguments[0] })", "cvt.rn.f64.f16 %fd1, %rs1;")
        self.assertIn("no probe has cvt.rn.f64.f16", self.one("#count").text)

    def test_findings_have_a_view(self):
        self.open("q=negation when it fuses&target=sm_90a")
        self.one("#show-findings").click()
        card = self.one("article").text
        for phrase in ("wrong result", "CUDA 12.6 or newer", "evidence show abs_max_s32"):
            self.assertIn(phrase, card.replace("integer_idioms/", ""))
        self.one("article a").click()
        self.assertIn("computes wrongly", self.one("#detail").text)

    def test_the_keyboard_reaches_a_cell_and_comes_back(self):
        self.open("q=scalar_math/tanh_approx_f32")
        self.one("td[tabindex]").send_keys(Keys.ARROW_RIGHT)
        self.browser.switch_to.active_element.send_keys(Keys.ENTER)
        self.assertEqual(self.browser.switch_to.active_element.text, "tanh_approx_f32 on sm_80")
        self.browser.switch_to.active_element.send_keys(Keys.ESCAPE)
        self.assertIn("on sm_80, llvm route: compiles", self.browser.switch_to.active_element.accessible_name)

    def test_names_and_the_chosen_target_stay_on_a_narrow_screen(self):
        self.open("q=mbarrier&target=sm_120a")
        self.browser.set_window_size(450, 800)
        self.assertTrue(self.is_on_screen(self.one("th.chosen")))
        self.browser.execute_script("document.querySelector('main').scrollLeft = 9999")
        self.assertTrue(self.is_on_screen(self.one("tr.probe th")))
        cut = "return [...document.querySelectorAll('tr.probe th')].filter(n => n.scrollWidth > n.clientWidth).length"
        self.assertEqual(self.browser.execute_script(cut), 0)

    def test_text_stays_text(self):
        for address, times in (("probe=few/add_rn_f32&on=sm_75", 2), ("view=findings", 1)):
            self.open(address, "hostile.html")
            self.assertEqual(self.one("body").text.count("<img src=x"), times)
            self.assertEqual(self.browser.execute_script("return document.images.length"), 0)


if __name__ == "__main__":
    unittest.main()
