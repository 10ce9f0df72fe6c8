"""The app's controls, colours and fonts, and the only place that uses customtkinter."""

from tourney.gui.widgets import theme
from tourney.gui.widgets.banner import Banner
from tourney.gui.widgets.button import Button, WhyNot
from tourney.gui.widgets.chart import Chart, Series
from tourney.gui.widgets.controls import Check, ProgressBar, Slider, Switch, Tabs
from tourney.gui.widgets.editing import EditableList
from tourney.gui.widgets.entry import Entry, Invalid, TextBox, whole_number
from tourney.gui.widgets.form import Form
from tourney.gui.widgets.keys import on_key, on_return
from tourney.gui.widgets.layout import Box, Caption, Card, Figure, Label, Rule
from tourney.gui.widgets.lists import ListView
from tourney.gui.widgets.menu import Choice, MenuButton, MenuItem, PopupMenu
from tourney.gui.widgets.notes import EmptyNote
from tourney.gui.widgets.panel import Panel
from tourney.gui.widgets.rows import Cell, Column, Row
from tourney.gui.widgets.scrolling import Scrollbar, Scrolled
from tourney.gui.widgets.shapes import fitted, rounded, text_width
from tourney.gui.widgets.theme import font, px
from tourney.gui.widgets.ticks import Picker, TickList, matching

__all__ = [
    "Banner",
    "Box",
    "Button",
    "Caption",
    "Card",
    "Cell",
    "Chart",
    "Check",
    "Choice",
    "Column",
    "EditableList",
    "EmptyNote",
    "Entry",
    "Figure",
    "Form",
    "Invalid",
    "Label",
    "ListView",
    "MenuButton",
    "MenuItem",
    "Panel",
    "Picker",
    "PopupMenu",
    "ProgressBar",
    "Row",
    "Rule",
    "Scrollbar",
    "Scrolled",
    "Series",
    "Slider",
    "Switch",
    "Tabs",
    "TextBox",
    "TickList",
    "WhyNot",
    "fitted",
    "font",
    "matching",
    "on_key",
    "on_return",
    "px",
    "rounded",
    "text_width",
    "theme",
    "whole_number",
]
