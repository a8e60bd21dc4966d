<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="Scale Zero (pointy-top)" tilewidth="56" tileheight="64" tilecount="252" columns="12">
 <properties>
  <property name="scalezero_art" type="bool" value="true" />
 </properties>
 <image source="pointy.png" width="672" height="1344" />
 <tile id="0">
  <properties>
   <property name="look" value="grass" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="meadow" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="crops" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="road" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="dirt" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="gravel" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="pavement" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="cobbles" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="concrete" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="floor" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="tiles" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="planks" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="sand" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="snow" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="stone" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="wood" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="metal" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="trees" />
   <property name="terrain" value="thin_woods" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="orchard" />
   <property name="terrain" value="thin_woods" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="pines" />
   <property name="terrain" value="thin_woods" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="snowy_pines" />
   <property name="terrain" value="thin_woods" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="pillars" />
   <property name="terrain" value="thin_woods" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="bushes" />
   <property name="terrain" value="foliage" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="look" value="flowers" />
   <property name="terrain" value="foliage" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="reeds" />
   <property name="terrain" value="foliage" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="maize" />
   <property name="terrain" value="foliage" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="trees" />
   <property name="terrain" value="dense_woods" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="autumn" />
   <property name="terrain" value="dense_woods" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="pines" />
   <property name="terrain" value="dense_woods" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="look" value="snowy_pines" />
   <property name="terrain" value="dense_woods" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="palms" />
   <property name="terrain" value="open_jungle" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="palms" />
   <property name="terrain" value="jungle" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="canopy" />
   <property name="terrain" value="dense_jungle" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="bricks" />
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="rocks" />
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="scrap" />
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="deep" />
   <property name="terrain" value="submerged" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="mud" />
   <property name="terrain" value="shallow_mud" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="mud" />
   <property name="terrain" value="mud" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="mud" />
   <property name="terrain" value="deep_mud" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="ice" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="swamp" />
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="sandbags" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="crates" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="barrels" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="car" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="hedge" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="low_wall" />
   <property name="terrain" value="barricade" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="stone" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="brick" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="concrete" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="timber" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="look" value="glass" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="look" value="rock" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="look" value="scrap" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="look" value="flat_roof" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="look" value="tile_roof" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="look" value="slate_roof" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="metal_roof" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="look" value="thatch" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="snowy_roof" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="look" value="glasshouse" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="look" value="awning" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="look" value="blue_awning" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="look" value="fuel_drum" />
   <property name="terrain" value="fuel_drum" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="look" value="live_cable" />
   <property name="terrain" value="live_cable" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="look" value="wood" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="look" value="steel" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="look" value="wood" />
   <property name="terrain" value="locked_door" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="look" value="steel" />
   <property name="terrain" value="locked_door" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="elevation" type="float" value="-10" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="elevation" type="float" value="-8" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="elevation" type="float" value="-6" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="elevation" type="float" value="-5" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="elevation" type="float" value="-4" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="elevation" type="float" value="-3" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="elevation" type="float" value="-2.8" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="elevation" type="float" value="-2.6" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="elevation" type="float" value="-2.5" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="elevation" type="float" value="-2.4" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="elevation" type="float" value="-2.2" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="elevation" type="float" value="-2" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="elevation" type="float" value="-1.8" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="elevation" type="float" value="-1.6" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="elevation" type="float" value="-1.5" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="elevation" type="float" value="-1.4" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="elevation" type="float" value="-1.2" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="elevation" type="float" value="-1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="elevation" type="float" value="-0.8" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="elevation" type="float" value="-0.6" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="elevation" type="float" value="-0.5" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="elevation" type="float" value="-0.4" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="elevation" type="float" value="-0.2" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="elevation" type="float" value="0" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="elevation" type="float" value="0.2" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="elevation" type="float" value="0.4" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="elevation" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="elevation" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="elevation" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="elevation" type="float" value="1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="elevation" type="float" value="1.2" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="elevation" type="float" value="1.4" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="elevation" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="elevation" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="elevation" type="float" value="1.8" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="elevation" type="float" value="2" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="elevation" type="float" value="2.2" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="elevation" type="float" value="2.4" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="elevation" type="float" value="2.5" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="elevation" type="float" value="2.6" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="elevation" type="float" value="2.8" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="elevation" type="float" value="3" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="elevation" type="float" value="3.5" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="elevation" type="float" value="4" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="elevation" type="float" value="4.5" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="elevation" type="float" value="5" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="elevation" type="float" value="5.5" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="elevation" type="float" value="6" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="elevation" type="float" value="6.5" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="elevation" type="float" value="7" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="elevation" type="float" value="7.5" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="elevation" type="float" value="8" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="elevation" type="float" value="8.5" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="elevation" type="float" value="9" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="elevation" type="float" value="9.5" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="elevation" type="float" value="10" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="elevation" type="float" value="10.5" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="elevation" type="float" value="11" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="elevation" type="float" value="11.5" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="elevation" type="float" value="12" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="elevation" type="float" value="13" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="elevation" type="float" value="14" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="elevation" type="float" value="15" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="elevation" type="float" value="16" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="elevation" type="float" value="17" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="elevation" type="float" value="18" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="elevation" type="float" value="19" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="elevation" type="float" value="20" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="elevation" type="float" value="21" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="elevation" type="float" value="22" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="elevation" type="float" value="23" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="elevation" type="float" value="24" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="elevation" type="float" value="25" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="elevation" type="float" value="26" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="elevation" type="float" value="27" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="elevation" type="float" value="28" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="elevation" type="float" value="29" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="elevation" type="float" value="30" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="elevation" type="float" value="35" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="elevation" type="float" value="40" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="elevation" type="float" value="45" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="elevation" type="float" value="50" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="elevation" type="float" value="55" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="elevation" type="float" value="60" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="elevation" type="float" value="65" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="elevation" type="float" value="70" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="elevation" type="float" value="75" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="elevation" type="float" value="80" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="elevation" type="float" value="85" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="elevation" type="float" value="90" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="elevation" type="float" value="95" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="elevation" type="float" value="100" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="look" value="wood" />
   <property name="terrain" value="open_door" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="look" value="steel" />
   <property name="terrain" value="open_door" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="look" value="glass" />
   <property name="terrain" value="window" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="look" value="glass" />
   <property name="terrain" value="broken_window" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain_height" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain_height" type="float" value="1" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain_height" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain_height" type="float" value="2" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain_height" type="float" value="2.5" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain_height" type="float" value="3" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain_height" type="float" value="4" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain_height" type="float" value="5" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain_height" type="float" value="6" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain_height" type="float" value="8" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain_height" type="float" value="9" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain_height" type="float" value="10" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain_height" type="float" value="12" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain_height" type="float" value="15" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain_height" type="float" value="20" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain_height" type="float" value="30" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="look" value="wire" />
   <property name="terrain" value="fence" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="look" value="wood" />
   <property name="terrain" value="fence" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="look" value="bars" />
   <property name="terrain" value="fence" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="ceiling" type="float" value="0" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="ceiling" type="float" value="2.5" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="ceiling" type="float" value="3" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="ceiling" type="float" value="4" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="ceiling" type="float" value="5" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="current" type="int" value="1" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="current" type="int" value="2" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="current" type="int" value="3" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="current" type="int" value="4" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="current" type="int" value="5" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="90" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="150" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="210" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="270" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="330" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="current" type="int" value="6" />
   <property name="current_towards" type="int" value="30" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="ceiling" type="float" value="6" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="ceiling" type="float" value="8" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="ceiling" type="float" value="10" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="floor" type="int" value="-3" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="floor" type="int" value="-2" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="floor" type="int" value="-1" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="floor" type="int" value="0" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="floor" type="int" value="1" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="floor" type="int" value="2" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="floor" type="int" value="3" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="floor" type="int" value="4" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="floor" type="int" value="5" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="floor" type="int" value="6" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="floor" type="int" value="7" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="floor" type="int" value="8" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="look" value="alien_deck" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="look" value="membrane" />
   <property name="terrain" value="flat" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="look" value="eggs" />
   <property name="terrain" value="broken" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="look" value="slime" />
   <property name="terrain" value="mud" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="look" value="tendrils" />
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="look" value="hull" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
</tileset>