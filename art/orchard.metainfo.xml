<?xml version="1.0" encoding="UTF-8"?>
<!-- `make install` fills in the version. Screenshots need a web address, so there are none. -->
<component type="desktop-application">
  <id>games.orchard.Orchard</id>
  <name>Orchard</name>
  <summary>Cook with fruit, serve the Café, solve puzzles and play Snake</summary>
  <summary xml:lang="ru">Готовьте из фруктов, обслуживайте кафе, собирайте картинки и играйте в змейку</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Four small games in one light program. Stack fruit in a grid, cook it and serve each day's orders. Serve a café's guests in the fewest moves. Slide the tiles of your own photos back into place, with a coach and a review. Steer a snake alone, against the computer or against a friend. Every move is saved as it is made.</p>
    <p xml:lang="ru">Четыре маленькие игры в одной лёгкой программе. Складывайте фрукты, готовьте из них и подавайте заказы дня. Обслуживайте гостей кафе за наименьшее число ходов. Собирайте свои фотографии из плиток, с обучением и разбором. Ведите змейку в одиночку, против компьютера или вдвоём. Каждый ход сразу сохраняется.</p>
  </description>
  <launchable type="desktop-id">orchard.desktop</launchable>
  <provides>
    <binary>orchard</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="2026-12-31"/>
  </releases>
</component>
